#include "art/ui/world_map.hpp"

#include <algorithm>

#include "art/cave/picture.hpp"

namespace rockfall::art {
namespace {

constexpr Point floor_in_plot{2, 2};  // The middle of the chamber's floor.

int rows_for(int count, int columns) {
  return (count + columns - 1) / columns;
}

// Turning a row round is its own inverse, so the same rule gives the plot of a chamber.
Point floor_of(int chamber, MapShape shape) {
  const int plot = chamber_in_plot(chamber, shape.columns);
  return floor_in_plot + Point{plot % shape.columns * MapShape::plot_width,
                               plot / shape.columns * shape.plot_height};
}

void fill_between(Grid<Tile>& tiles, Point from, Point to, Thing thing) {
  for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
    for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
      tiles[Point{x, y}] = {thing};
    }
  }
}

// From one row to the next, a shaft goes down the nearer edge of the map.
void lay_tunnel(Grid<Tile>& tiles, Point from, Point to, Thing thing) {
  if (from.y == to.y || from.y == 0) {
    fill_between(tiles, from, to, thing);
    return;
  }
  const int edge = from.x < MapShape::plot_width ? 0 : tiles.width() - 1;
  fill_between(tiles, from, {edge, from.y}, thing);
  fill_between(tiles, {edge, from.y}, {edge, to.y}, thing);
  fill_between(tiles, {edge, to.y}, to, thing);
}

Grid<Tile> tiles_of(std::span<const Chamber> chambers, MapShape shape) {
  const int count = static_cast<int>(chambers.size());
  Grid<Tile> tiles(
      {shape.columns * MapShape::plot_width, rows_for(count, shape.columns) * shape.plot_height},
      {Thing::dirt});
  bool leads_on = false;
  for (int chamber = count - 1; chamber >= 0; --chamber) {
    const Point floor = floor_of(chamber, shape);
    leads_on = leads_on || chambers[chamber].is_dug;
    // The way that is still to be dug shows as a seam of other earth.
    lay_tunnel(tiles, chamber > 0 ? floor_of(chamber - 1, shape) : Point{floor.x, 0}, floor,
               leads_on ? Thing::space : Thing::other_dirt);
    if (chambers[chamber].is_dug) {
      fill_between(tiles, floor + Point{-1, -1}, floor + Point{1, 0}, Thing::space);
    }
  }
  for (int chamber = 0; chamber < count; ++chamber) {
    tiles[floor_of(chamber, shape)] = chambers[chamber].emblem;
  }
  return tiles;
}

}  // namespace

int chamber_in_plot(int plot, int columns) {
  const int column = plot % columns;
  return plot / columns % 2 == 0 ? plot : plot - column + (columns - 1 - column);
}

Image paint_world_map(int world, std::span<const Chamber> chambers, MapShape shape,
                      bool high_contrast) {
  const int cell = shape.cell_pixels;
  const int count = static_cast<int>(chambers.size());
  Image map =
      picture_of({.tiles = tiles_of(chambers, shape), .world = world}, cell, 1, high_contrast);
  for (const Mark mark : all_marks) {
    const int place = static_cast<int>(mark);
    const std::array badges{paint_mark(mark, MarkState::open, cell * 4 / 5, high_contrast),
                            paint_mark(mark, MarkState::earned, cell * 4 / 5, high_contrast)};
    for (int chamber = 0; chamber < count; ++chamber) {
      if (chambers[chamber].is_dug) {
        const Point above_floor = floor_of(chamber, shape) + Point{place - 1, -1};
        stamp(map, badges[chambers[chamber].earned[place] ? 1 : 0], above_floor, cell);
      }
    }
  }
  return map;
}

}  // namespace rockfall::art
