#include "art/editor/still_cave.hpp"

#include "art/cave/route.hpp"
#include "art/cave/sprite_placer.hpp"
#include "art/cave/tint.hpp"
#include "art/editor/badges.hpp"
#include "art/maths.hpp"

namespace rockfall::art {
namespace {

// A cell that is smaller than this, in units, is drawn with no grid and no badges.
constexpr float smallest_detailed = 12;

Rect pixels_of(const Shot& shot, Rect cells) {
  const Point corner = shot.corner_of(vec_of({cells.x, cells.y}));
  return {corner.x, corner.y, cells.width * shot.cell, cells.height * shot.cell};
}

Box box_at(const Painter& painter, const Shot& shot, Point cell) {
  return painter.in_units(box_of(pixels_of(shot, {cell.x, cell.y, 1, 1})));
}

void draw_grid(Canvas& canvas, const Shot& shot, Rect cells) {
  const Colour ink = faded(pure_white, 0.09F);
  const Rect all = pixels_of(shot, cells);
  for (int x = 0; x < cells.width; ++x) {
    canvas.fill({all.x + (x * shot.cell), all.y, 1, all.height}, ink);
  }
  for (int y = 0; y < cells.height; ++y) {
    canvas.fill({all.x, all.y + (y * shot.cell), all.width, 1}, ink);
  }
}

void draw_outline(Painter& painter, Box box, Colour colour) {
  constexpr float radius = 4;
  painter.plate(box.grown(2), {{}, radius + 1, outline_ink, 4});
  painter.plate(box.grown(1), {{}, radius, colour, 2});
}

// A thing looks as it does in the palette: an exit is open, and no diamond is deadly.
Look look_at(const View& view, Point cell) {
  ThingState state = still_state(view, cell);
  state.exit_open = true;
  state.diamonds_crush = false;
  return look_of(state);
}

}  // namespace

void StillCave::draw(Painter& painter, const View& view, CaveNumber number, Shot shot,
                     const Marks& marks) {
  Canvas& canvas = painter.canvas();
  const Style style{shot.cell, palette_for(view, number, painter.high_contrast())};
  renditions_.begin(canvas, view.tiles, style, paint_at_rest);
  const Rect room = shot.area;
  const Rect cave{0, 0, view.tiles.width(), view.tiles.height()};
  shot.area = intersection(room, pixels_of(shot, cave));
  const Rect cells = intersection(shot.visible_cells(), cave);
  const bool detailed = real(shot.cell) >= smallest_detailed * painter.unit();
  canvas.clip(shot.area);
  renditions_.draw_ground(shot);
  if (detailed) {
    draw_grid(canvas, shot, cells);
  }
  for (const RouteStroke& stroke : route_strokes(marks.route, shot.origin, shot.cell)) {
    canvas.fill(stroke.rect, stroke.colour);
  }
  SpritePlacer placer(canvas, renditions_, shot);
  for (const Point step : Points({cells.width, cells.height})) {
    const Point cell = Point{cells.x, cells.y} + step;
    placer.put(look_at(view, cell), vec_of(cell));
    if (detailed) {
      draw_heading(painter, view.tiles[cell], box_at(painter, shot, cell));
    }
  }
  for (const Point cell : detailed ? marks.disguised : std::span<const Point>()) {
    draw_disguise(painter, box_at(painter, shot, cell));
  }
  settled_ = renditions_.sharpen(shot);
  canvas.clip(room);
  if (!marks.selection.empty()) {
    const Box box = painter.in_units(box_of(pixels_of(shot, marks.selection)));
    painter.fill(box, faded(painter.theme().diamond, 0.18F));
    draw_outline(painter, box, painter.theme().diamond);
  }
  if (marks.cursor) {
    draw_outline(painter, box_at(painter, shot, *marks.cursor), painter.theme().focus);
  }
  canvas.clip(std::nullopt);
}

}  // namespace rockfall::art
