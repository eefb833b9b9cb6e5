// A still picture of a whole cave, for files, thumbnails and diagrams.
#pragma once

#include "art/image.hpp"
#include "cave/mode.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

// The view needs neither a miner nor a border.
Image picture_of(const View& view, int cell_pixels, CaveNumber number, bool high_contrast);

}  // namespace rockfall::art
