// A film as the bytes of an animated GIF file.
#pragma once

#include <string>

#include "cli/film.hpp"

namespace rockfall::cli {

// Throws `std::bad_alloc` if there is not enough memory.
std::string gif_of(play::Timeline& replay, const Script& script);

}  // namespace rockfall::cli
