#include "art/cave/sprite_cache.hpp"

#include <bit>
#include <cstdint>

#include "base/assert.hpp"

namespace rockfall::art {

void SpriteCache::begin(const Style& style) {
  // These pages fill up only when cells are very large, and each pose of the miner takes a page.
  constexpr int spare_pages = 48;
  if (style != style_) {
    style_ = style;
    atlas_.clear();
  }
  atlas_.trim(spare_pages);
}

Sprite SpriteCache::get(Canvas& canvas, Look look) {
  constexpr unsigned frame_bits = 12;
  ROCKFALL_SLOW_ASSERT(look.paint != nullptr && look.frame >= 0 && look.frame < (1 << frame_bits));
  const std::uint64_t painter = std::bit_cast<std::uintptr_t>(look.paint);
  const std::uint64_t key = (painter << frame_bits) + static_cast<std::uint64_t>(look.frame);
  return atlas_.get(canvas, key, [&] { return look.paint(style_, look.frame); });
}

}  // namespace rockfall::art
