// A film as the bytes of an animated GIF file.
#pragma once

#include <string>

#include "base/result.hpp"
#include "cli/film.hpp"

namespace rockfall::cli {

Result<std::string> gif_of(const Script& script);

}  // namespace rockfall::cli
