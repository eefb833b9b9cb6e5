// The exit: a barred arch, and then a shining one.
#pragma once

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

inline constexpr int open_exit_frames = 12;

Image paint_closed_exit(const Style& style, int frame);
Image paint_open_exit(const Style& style, int frame);
// The badge says what the arrow points to. It is round, so that nobody takes it for the exit.
Image paint_exit_badge(const Style& style, int frame);

}  // namespace rockfall::art
