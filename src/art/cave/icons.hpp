// The small square picture of a diamond, for the status bar and the window.
#pragma once

#include "art/image.hpp"

namespace rockfall::art {

// The picture has a transparent ground.
Image diamond_icon(int pixels, bool high_contrast);

}  // namespace rockfall::art
