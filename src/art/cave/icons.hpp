// Small square pictures of things, for the status bar, banners, the editor and the window.
#pragma once

#include "art/image.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

// The picture has a transparent ground.
Image diamond_icon(int pixels, bool high_contrast);
// A cell as it looks in a cave, with rounded corners.
Image tile_icon(Tile tile, int pixels, bool high_contrast);

}  // namespace rockfall::art
