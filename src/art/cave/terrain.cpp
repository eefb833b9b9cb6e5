#include "art/cave/terrain.hpp"

namespace rockfall::art {
namespace {

// Small, because a browser copies a whole texture when any part of it changes.
constexpr int chunk_pixels = 256;

}  // namespace

void Terrain::draw(Canvas& canvas, const Grid<Tile>& tiles, const Style& style, const Shot& shot) {
  if (style != materials_.style || tiles.size() != cave_) {
    cave_ = tiles.size();
    materials_ = materials_for(style, cave_);
    span_ = std::max(1, chunk_pixels / style.cell);
    for (Chunk& chunk : chunks_) {
      chunk.painted = {};
    }
  }
  const Rect cells = shot.visible_cells();
  const Point start{cells.x - wrapped(cells.x, span_), cells.y - wrapped(cells.y, span_)};
  const int side = span_ * style.cell;
  for (int y = start.y; y < cells.y + cells.height; y += span_) {
    for (int x = start.x; x < cells.x + cells.width; x += span_) {
      Chunk& chunk = chunk_at(canvas, {x, y}, cells);
      repaint(canvas, chunk, tiles, note_changes(chunk, tiles));
      canvas.draw({chunk.texture, {0, 0, side, side}}, shot.corner_of(vec_of(chunk.first)));
    }
  }
}

// Takes over a chunk that has left the screen before it makes a new one.
Terrain::Chunk& Terrain::chunk_at(Canvas& canvas, Point first, Rect on_screen) {
  Chunk* spare = nullptr;
  for (Chunk& chunk : chunks_) {
    const bool blank = chunk.painted.width() == 0;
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
  spare->painted = {};
  const int side = span_ * materials_.style.cell;
  canvas.reset_texture(spare->texture, {side, side});
  return *spare;
}

// Returns the cells of the chunk whose pictures are out of date.
Rect Terrain::note_changes(Chunk& chunk, const Grid<Tile>& tiles) const {
  const bool blank = chunk.painted.width() == 0;
  if (blank) {
    chunk.painted = Grid<Ground>({span_ + 2, span_ + 2});
  }
  Point low{span_, span_};
  Point high{-span_, -span_};
  for (const Point slot : chunk.painted.points()) {
    const Point cell = slot - Point{1, 1};
    const Ground ground = ground_at(tiles, chunk.first + cell);
    if (blank || ground != chunk.painted[slot]) {
      chunk.painted[slot] = ground;
      low = {std::min(low.x, cell.x - 1), std::min(low.y, cell.y - 1)};
      high = {std::max(high.x, cell.x + 2), std::max(high.y, cell.y + 2)};
    }
  }
  return intersection({low.x, low.y, high.x - low.x, high.y - low.y}, {0, 0, span_, span_});
}

void Terrain::repaint(Canvas& canvas, const Chunk& chunk, const Grid<Tile>& tiles,
                      Rect cells) const {
  if (cells.empty()) {
    return;
  }
  const int side = materials_.style.cell;
  Image& image = canvas.edit_texture(
      chunk.texture, {cells.x * side, cells.y * side, cells.width * side, cells.height * side});
  for (const Point step : Points({cells.width, cells.height})) {
    const Point cell = Point{cells.x, cells.y} + step;
    paint_ground(materials_, tiles, chunk.first + cell, image, {cell.x * side, cell.y * side});
  }
}

}  // namespace rockfall::art
