#include "art/cave/sprite_cache.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "art/cave/sprites/lights.hpp"
#include "art/cave/sprites/miner.hpp"
#include "base/assert.hpp"

namespace rockfall::art {
namespace {

std::uint64_t key_of(Look look) {
  constexpr unsigned frame_bits = 12;
  ROCKFALL_SLOW_ASSERT(look.paint != nullptr && look.frame >= 0 && look.frame < (1 << frame_bits));
  const std::uint64_t painter = std::bit_cast<std::uintptr_t>(look.paint);
  return (painter << frame_bits) + static_cast<std::uint64_t>(look.frame);
}

// It keeps a clear pixel all round, so that a stretched edge fades out as it should.
Rect covered_part(const Image& image) {
  Point low{image.width(), image.height()};
  Point high{-1, -1};
  for (int y = 0; y < image.height(); ++y) {
    const std::span<const Colour> row(&image[{0, y}], static_cast<std::size_t>(image.width()));
    int first = 0;
    int last = image.width() - 1;
    for (; first <= last && row[first].alpha == 0; ++first) {
    }
    for (; last > first && row[last].alpha == 0; --last) {
    }
    if (first <= last) {
      low = {std::min(low.x, first), std::min(low.y, y)};
      high = {std::max(high.x, last), y};
    }
  }
  return intersection({low.x - 1, low.y - 1, high.x - low.x + 3, high.y - low.y + 3},
                      {0, 0, image.width(), image.height()});
}

}  // namespace

void SpriteCache::Shelf::clear(int cell) {
  constexpr int cells_across_page = 12;
  atlas.clear(std::min(cells_across_page * cell, Atlas::usual_page_side));
  sprites.clear();
}

void SpriteCache::begin(const Style& style) {
  // Only the many shapes of an amoeba in very large cells fill so many.
  constexpr int most_pages = 48;
  if (style.cell != style_.cell) {
    miner_.clear(style.cell);
  }
  if (style != style_ || others_.atlas.pages_in_use() > most_pages) {
    others_.clear(style.cell);
  }
  style_ = style;
}

const PaintedSprite* SpriteCache::find(Look look) const {
  const Shelf& shelf = look.paint == paint_miner ? miner_ : others_;
  const auto found = shelf.sprites.find(key_of(look));
  return found != shelf.sprites.end() ? &found->second : nullptr;
}

const PaintedSprite& SpriteCache::paint(Canvas& canvas, Look look, PaintBudget& budget) {
  // Light has no edges and covers many cells, so it is painted small and stretched.
  constexpr int largest_cell_of_light = 32;
  constexpr PaintWork work_of_light_pixel = 1;
  constexpr PaintWork work_of_pixel = 7;
  constexpr PaintWork work_of_outlines = 3'000;
  const bool is_light = look.paint == paint_glow || look.paint == paint_lamp_beam;
  const Style style{is_light ? std::min(style_.cell, largest_cell_of_light) : style_.cell,
                    style_.palette};
  const Image image = look.paint(style, look.frame);
  const Rect part = covered_part(image);
  budget.spend(work_of_outlines + ((is_light ? work_of_light_pixel : work_of_pixel) *
                                   std::max(part.width, 0) * std::max(part.height, 0)));
  Shelf& shelf = look.paint == paint_miner ? miner_ : others_;
  return shelf.sprites[key_of(look)] = {shelf.atlas.add(canvas, image, part),
                                        {part.x, part.y},
                                        std::max(image.width(), 1),
                                        style.cell};
}

}  // namespace rockfall::art
