// The digits of a code that hold its cave and its run.
#pragma once

#include "format/code.hpp"

namespace rockfall::format {

Result<std::string> write_body(const Shared& shared);
// `digits` are all of `base62`.
Result<Shared> read_body(std::string_view digits);

}  // namespace rockfall::format
