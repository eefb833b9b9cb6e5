// A picture as the bytes of a PNG file.
#pragma once

#include <string>

#include "art/image.hpp"
#include "base/result.hpp"

namespace rockfall::cli {

Result<std::string> png_of(const art::Image& image);

}  // namespace rockfall::cli
