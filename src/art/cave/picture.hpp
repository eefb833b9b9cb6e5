// A still picture of a whole cave, for files, thumbnails and diagrams.
#pragma once

#include <span>

#include "art/image.hpp"
#include "cave/mode.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

// Lays a square sprite over the middle of a cell.
void stamp(Image& picture, const Image& sprite, Point cell, int cell_pixels, float opacity = 1);

// Only that cell, with its edges as its neighbours make them.
Image picture_of_cell(const View& view, Point cell, int cell_pixels, bool high_contrast);

// The view needs neither a miner nor a border.
Image picture_of(const View& view, int cell_pixels, CaveNumber number, bool high_contrast,
                 std::span<const Point> route = {});

}  // namespace rockfall::art
