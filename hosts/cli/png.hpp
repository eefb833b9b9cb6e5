// A picture as the bytes of a PNG file.
#pragma once

#include <string>

#include "art/image.hpp"

namespace rockfall::cli {

// Throws `std::bad_alloc` if there is not enough memory.
std::string png_of(const art::Image& image);

}  // namespace rockfall::cli
