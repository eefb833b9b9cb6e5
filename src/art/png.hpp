// A picture as the bytes of a PNG file.
#pragma once

#include <string>

#include "art/image.hpp"

namespace rockfall::art {

std::string png_of(const Image& image);

}  // namespace rockfall::art
