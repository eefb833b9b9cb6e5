// Predicts the bytes of a cave file, so that the range coder can write it in few digits. Every link
// of version 2 depends on all that this does, which docs/reference/links.md sets out.
#pragma once

#include <string>

#include "format/range_coder.hpp"

namespace rockfall::format {

// Writes the text, or replaces it with as many bytes that are read.
void code_file_text(RangeCoder& coder, std::string& text);

}  // namespace rockfall::format
