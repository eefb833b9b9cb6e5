// The small square picture of a diamond, for the status bar and the window.
#pragma once

#include "art/image.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

// On a transparent ground.
Image diamond_icon(int pixels, bool high_contrast);

inline Image icon_of(Thing /*diamond*/, int pixels) {
  return diamond_icon(pixels, false);
}

}  // namespace rockfall::art
