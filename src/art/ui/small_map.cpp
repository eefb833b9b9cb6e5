#include "art/ui/small_map.hpp"

#include <algorithm>
#include <utility>

#include "art/cave/things.hpp"
#include "art/maths.hpp"
#include "art/ui/boxes.hpp"

namespace rockfall::art {
namespace {

// Everything but the diamonds is dim, so that they stand out in greyscale too.
Colour colour_on_map(Tile tile, const Theme& theme) {
  constexpr Colour earth = rgb(0x4A3626);
  constexpr Colour masonry = rgb(0x575170);
  constexpr Colour loose_thing = rgb(0x6E5B4A);
  if (tile.thing == Thing::diamond || tile.thing == Thing::flying_diamond) {
    return theme.diamond;
  }
  if (tile.thing == Thing::space || tile.thing == Thing::miner) {
    return theme.ground;
  }
  switch (ground_under(tile)) {
    case Ground::earth:
      return earth;
    case Ground::tunnel:
      return loose_thing;
    default:
      return masonry;
  }
}

void draw_frame(Painter& painter, Box box, Colour colour) {
  const Box pixels = painter.in_pixels(box);
  painter.canvas().fill_around(rect_of(pixels.grown(-std::max(1.0F, painter.unit()))),
                               rect_of(pixels), colour);
}

}  // namespace

void SmallMap::draw(Painter& painter, Box room, const View& view, Box in_view) {
  constexpr float frame_opacity = 0.7F;
  constexpr float exit_side = 9;
  constexpr float miner_side = 8;
  const Theme& theme = painter.theme();
  const Vec cave = vec_of({view.tiles.width(), view.tiles.height()});
  const float fitting = std::min(room.width / cave.x, room.height / cave.y) * painter.unit();
  const int dot = std::max(1, floored(fitting));
  // Whole pixels keep it sharp. Only a huge cave has less than a pixel for each cell.
  const float cell = std::min(fitting, real(dot)) / painter.unit();
  const Box map = centred(room.centre(), cave.x * cell, cave.y * cell);
  update(painter.canvas(), view.tiles, dot, theme);
  painter.canvas().stretch({texture_, {0, 0, view.tiles.width() * dot, view.tiles.height() * dot}},
                           rect_of(painter.in_pixels(map)));

  const Box seen = scaled(in_view, cell);
  draw_frame(painter, {map.x + seen.x, map.y + seen.y, seen.width, seen.height},
             faded(theme.text, frame_opacity));
  const auto marker = [&](Point place, float side) {
    return centred(Vec{map.x, map.y} + ((vec_of(place) + Vec{0.5F, 0.5F}) * cell), side, side);
  };
  for (const Point place : view.tiles.points()) {
    if (const Tile tile = view.tiles[place]; tile.thing == Thing::exit) {
      const bool open = view.status.exit_open || tile.stage > 0;
      painter.plate(marker(place, exit_side),
                    {open ? theme.success : theme.ground, 2, theme.success, 2});
    }
  }
  painter.plate(marker(view.status.miner, miner_side),
                {theme.accent, miner_side / 2, theme.ground, 1});
}

void SmallMap::update(Canvas& canvas, const Grid<Tile>& tiles, int dot, const Theme& theme) {
  if (texture_ == no_texture) {
    texture_ = canvas.add_texture();
  }
  if (std::exchange(dot_, dot) != dot || painted_.size() != tiles.size()) {
    painted_ = Grid<Colour>(tiles.size());
    canvas.reset_texture(texture_, {tiles.width() * dot, tiles.height() * dot});
  }
  for (const Point cell : tiles.points()) {
    const Colour colour = colour_on_map(tiles[cell], theme);
    if (std::exchange(painted_[cell], colour) == colour) {
      continue;
    }
    const Rect square{cell.x * dot, cell.y * dot, dot, dot};
    Image& image = canvas.edit_texture(texture_, square);
    for (int y = square.y; y < square.y + dot; ++y) {
      std::fill_n(&image[{square.x, y}], dot, colour);
    }
  }
}

}  // namespace rockfall::art
