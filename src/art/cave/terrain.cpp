#include "art/cave/terrain.hpp"

#include <algorithm>

namespace rockfall::art {
namespace {

// A chunk is small, because a browser copies a whole texture when any part of it changes.
constexpr int chunk_pixels = 256;
// The most work that one frame spends on stale cells. Only very large cells use it up.
constexpr int touch_up_pixels = 20'000;
constexpr Point neighbour_ring{1, 1};

}  // namespace

void Terrain::draw(Canvas& canvas, const Grid<Tile>& tiles, const Style& style, const Shot& shot) {
  if (style != materials_.style || tiles.size() != cave_) {
    cave_ = tiles.size();
    materials_ = materials_for(style, cave_);
    span_ = std::max(1, chunk_pixels / style.cell);
    for (Chunk& chunk : chunks_) {
      chunk.seen = {};
    }
  }
  touch_ups_left_ = std::max(2, touch_up_pixels / (style.cell * style.cell));
  const Rect cells = shot.visible_cells();
  const Point start{cells.x - wrapped(cells.x, span_), cells.y - wrapped(cells.y, span_)};
  const int side = span_ * style.cell;
  for (int y = start.y; y < cells.y + cells.height; y += span_) {
    for (int x = start.x; x < cells.x + cells.width; x += span_) {
      Chunk& chunk = chunk_at(canvas, {x, y}, cells);
      note_changes(chunk, tiles);
      repaint(canvas, chunk, tiles, cells);
      canvas.draw({chunk.texture, {0, 0, side, side}}, shot.corner_of(vec_of(chunk.first)));
    }
  }
}

// Takes over a chunk that has left the screen before it makes a new one.
Terrain::Chunk& Terrain::chunk_at(Canvas& canvas, Point first, Rect on_screen) {
  Chunk* spare = nullptr;
  for (Chunk& chunk : chunks_) {
    const bool blank = chunk.seen.width() == 0;
    if (!blank && chunk.first == first) {
      return chunk;
    }
    if (blank || intersection({chunk.first.x, chunk.first.y, span_, span_}, on_screen).empty()) {
      spare = &chunk;
    }
  }
  if (spare == nullptr) {
    spare = &chunks_.emplace_back(Chunk{.texture = canvas.add_texture()});
  }
  spare->first = first;
  spare->seen = Grid<Ground>({span_ + 2, span_ + 2});
  spare->paint = Grid<Paint>(spare->seen.size());
  const int side = span_ * materials_.style.cell;
  canvas.reset_texture(spare->texture, {side, side});
  return *spare;
}

void Terrain::note_changes(Chunk& chunk, const Grid<Tile>& tiles) {
  for (const Point slot : chunk.seen.points()) {
    const Ground ground = ground_at(tiles, chunk.first + slot - neighbour_ring);
    if (ground == chunk.seen[slot]) {
      continue;
    }
    chunk.seen[slot] = ground;
    chunk.paint[slot] = Paint::missing;
    for (const Point step : Points({3, 3})) {
      if (const Point near = slot + step - neighbour_ring; chunk.paint.contains(near)) {
        chunk.paint[near] = std::min(chunk.paint[near], Paint::stale);
      }
    }
  }
}

// Cells wait until they are on screen, which spreads the work of scrolling over many frames.
void Terrain::repaint(Canvas& canvas, Chunk& chunk, const Grid<Tile>& tiles, Rect on_screen) {
  const int side = materials_.style.cell;
  const Rect shown = intersection({chunk.first.x, chunk.first.y, span_, span_}, on_screen);
  Point low{span_, span_};
  Point high;
  for (const Point step : Points({shown.width, shown.height})) {
    const Point cell = Point{shown.x, shown.y} + step - chunk.first;
    Paint& paint = chunk.paint[cell + neighbour_ring];
    if (paint == Paint::missing || (paint == Paint::stale && touch_ups_left_-- > 0)) {
      paint = Paint::good;
      // The changed area is reported to the canvas below, once for all these cells.
      paint_ground(materials_, tiles, chunk.first + cell, canvas.edit_texture(chunk.texture, {}),
                   {cell.x * side, cell.y * side});
      low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
      high = {std::max(high.x, cell.x + 1), std::max(high.y, cell.y + 1)};
    }
  }
  if (low.x < high.x) {
    canvas.edit_texture(chunk.texture, {low.x * side, low.y * side, (high.x - low.x) * side,
                                        (high.y - low.y) * side});
  }
}

}  // namespace rockfall::art
