// The digits of a code that hold what is shared. To be read, they must all be of `base62`.
#pragma once

#include "format/code.hpp"

namespace rockfall::format {

// Version 1: a cave and a run.
Result<std::string> write_body(const Shared& shared);
Result<Shared> read_body(std::string_view digits);

// Version 2, in code_file_body.cpp: a cave file.
Result<std::string> write_file_body(const Shared& shared);
Result<Shared> read_file_body(std::string_view digits);

// For digits that give no cave at all.
Error nonsense();

}  // namespace rockfall::format
