// Paints what stands still in a cave, a cell at a time: earth, tunnels, masonry and bedrock.
#pragma once

#include "art/cave/contour.hpp"
#include "art/cave/materials.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

// Everything outside the cave is bedrock.
Ground ground_at(const Grid<Tile>& tiles, Point cell);

// A cell's picture depends on its place, its own ground and that of its eight neighbours. Its top
// left pixel goes at `corner`. Returns the work that it took.
PaintWork paint_ground(const Materials& materials, const Grid<Tile>& tiles, Point cell,
                       Image& image, Point corner);

}  // namespace rockfall::art
