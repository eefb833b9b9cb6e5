#include "art/cave/terrain.hpp"

#include <algorithm>
#include <utility>

namespace rockfall::art {
namespace {

// A chunk is small, because a browser copies a whole texture when any part of it changes.
constexpr int chunk_pixels = 256;
constexpr int most_cells_in_span = 16;
constexpr Point neighbour_ring{1, 1};

}  // namespace

void Terrain::begin(const Style& style, Size cave) {
  ++frame_;
  if (style == materials_.style && cave == cave_) {
    return;
  }
  if (style != materials_.style || period_for(cave) != materials_.period) {
    materials_ = {};  // Frees the old pixels before the new ones are made.
    materials_ = blank_materials(style, cave);
  }
  cave_ = cave;
  span_ = std::clamp(chunk_pixels / style.cell, 1, most_cells_in_span);
  for (Chunk& chunk : chunks_) {
    chunk = {.texture = chunk.texture};
  }
}

std::optional<PaintWork> Terrain::work_to_show(const Grid<Tile>& tiles, Rect cells) {
  constexpr PaintWork usual_work_of_pixel = 2;
  if (!materials_.finished) {
    return std::nullopt;
  }
  int missing = 0;
  for (const Point first : chunks_over(cells)) {
    const Rect part = intersection({first.x, first.y, span_, span_}, cells);
    Chunk* chunk = find(first);
    if (chunk != nullptr) {
      note_changes(*chunk, tiles);
    }
    for (const Point step : Points({part.width, part.height})) {
      const Point slot = Point{part.x, part.y} + step - first + neighbour_ring;
      missing += chunk == nullptr || chunk->paint[slot] == Paint::missing ? 1 : 0;
    }
  }
  return usual_work_of_pixel * missing * materials_.style.cell * materials_.style.cell;
}

bool Terrain::paint(Canvas& canvas, const Grid<Tile>& tiles, Rect cells, Paint state,
                    PaintBudget& budget) {
  paint_materials(materials_, budget);
  if (!materials_.finished) {
    return false;
  }
  const std::vector<Point> firsts = chunks_over(cells);
  for (const Point first : firsts) {
    find(first);  // So that none of them is taken over for another.
  }
  for (const Point first : firsts) {
    Chunk* chunk = find(first);
    if (chunk == nullptr && budget.used_up()) {
      return false;
    }
    chunk = chunk != nullptr ? chunk : &add_chunk(canvas, first, budget);
    note_changes(*chunk, tiles);
    if (!repaint(canvas, *chunk, tiles, cells, state, budget)) {
      return false;
    }
  }
  return true;
}

void Terrain::draw(Canvas& canvas, const Shot& shot) {
  const int side = span_ * materials_.style.cell;
  for (const Point first : chunks_over(shot.visible_cells())) {
    const Chunk* chunk = find(first);
    ROCKFALL_ASSERT(chunk != nullptr);
    const Point corner = shot.corner_of(vec_of(first));
    canvas.stretch({chunk->texture, {0, 0, side, side}},
                   {corner.x, corner.y, span_ * shot.cell, span_ * shot.cell});
  }
}

std::vector<Point> Terrain::chunks_over(Rect cells) const {
  std::vector<Point> firsts;
  for (int y = cells.y - wrapped(cells.y, span_); y < cells.y + cells.height; y += span_) {
    for (int x = cells.x - wrapped(cells.x, span_); x < cells.x + cells.width; x += span_) {
      firsts.push_back({x, y});
    }
  }
  return firsts;
}

// It also notes that the chunk is in use.
Terrain::Chunk* Terrain::find(Point first) {
  for (Chunk& chunk : chunks_) {
    if (chunk.first == first && chunk.seen.width() > 0) {
      chunk.last_used = frame_;
      return &chunk;
    }
  }
  return nullptr;
}

// Takes over the chunk that has been out of use the longest, before it makes a new one.
Terrain::Chunk& Terrain::add_chunk(Canvas& canvas, Point first, PaintBudget& budget) {
  const auto oldest = std::ranges::min_element(chunks_, {}, &Chunk::last_used);
  const bool is_spare =
      oldest != chunks_.end() && (oldest->seen.width() == 0 || oldest->last_used < frame_ - 1);
  Chunk& chunk = is_spare ? *oldest : chunks_.emplace_back(Chunk{.texture = canvas.add_texture()});
  const Size slots{span_ + 2, span_ + 2};
  chunk = {chunk.texture, first, Grid<Ground>(slots), Grid<Paint>(slots), frame_};
  // The old pixels can stay, since no cell is shown until it has been painted.
  if (const int side = span_ * materials_.style.cell;
      canvas.frame().textures[chunk.texture].width() != side) {
    canvas.reset_texture(chunk.texture, {side, side});
    budget.spend(PaintWork{side} * side / 2);
  }
  return chunk;
}

void Terrain::note_changes(Chunk& chunk, const Grid<Tile>& tiles) const {
  if (std::exchange(chunk.last_compared, frame_) == frame_) {
    return;
  }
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

bool Terrain::repaint(Canvas& canvas, Chunk& chunk, const Grid<Tile>& tiles, Rect cells,
                      Paint state, PaintBudget& budget) {
  const int side = materials_.style.cell;
  const Rect part = intersection({chunk.first.x, chunk.first.y, span_, span_}, cells);
  Point low{span_, span_};
  Point high;
  bool finished = true;
  for (const Point step : Points({part.width, part.height})) {
    const Point cell = Point{part.x, part.y} + step - chunk.first;
    Paint& paint = chunk.paint[cell + neighbour_ring];
    if (paint > state) {
      continue;
    }
    if (budget.used_up()) {
      finished = false;
      break;
    }
    paint = Paint::good;
    // The changed area is reported to the canvas below, once for all these cells.
    budget.spend(paint_ground(materials_, tiles, chunk.first + cell,
                              canvas.edit_texture(chunk.texture, {}),
                              {cell.x * side, cell.y * side}));
    low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
    high = {std::max(high.x, cell.x + 1), std::max(high.y, cell.y + 1)};
  }
  if (low.x < high.x) {
    canvas.edit_texture(chunk.texture, {low.x * side, low.y * side, (high.x - low.x) * side,
                                        (high.y - low.y) * side});
  }
  return finished;
}

}  // namespace rockfall::art
