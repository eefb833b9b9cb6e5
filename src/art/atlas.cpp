#include "art/atlas.hpp"

#include <algorithm>

namespace rockfall::art {
namespace {

// Keeps a stretched sprite from picking up its neighbour's edge.
constexpr int atlas_gap = 1;

}  // namespace

void Atlas::clear(int page_side) {
  page_side_ = page_side;
  sprites_.clear();
  shelves_.clear();
  pages_in_use_ = 0;
  pages_needed_ = 0;
  unshelved_ = {};
}

void Atlas::trim(int spare_pages) {
  if (pages_needed_ == 0) {
    pages_needed_ = pages_in_use_;
  }
  if (pages_in_use_ > (2 * pages_needed_) + spare_pages) {
    clear();
  }
}

Sprite Atlas::add(Canvas& canvas, const Image& picture, Rect part) {
  if (part.empty()) {
    return {};
  }
  const Sprite sprite = reserve(canvas, {part.width, part.height});
  Image& page = canvas.edit_texture(sprite.texture, sprite.source);
  for (int y = 0; y < part.height; ++y) {
    std::copy_n(&picture[{part.x, part.y + y}], part.width,
                &page[{sprite.source.x, sprite.source.y + y}]);
  }
  return sprite;
}

Sprite Atlas::reserve(Canvas& canvas, Size size) {
  const Size needed{size.width + atlas_gap, size.height + atlas_gap};
  auto shelf = std::ranges::find_if(shelves_, [&](const Shelf& candidate) {
    return candidate.free.width >= needed.width && candidate.free.height >= needed.height &&
           candidate.free.height <= needed.height * 3 / 2;
  });
  if (shelf == shelves_.end()) {
    if (unshelved_.width < needed.width || unshelved_.height < needed.height) {
      open_page(canvas, needed);
    }
    const Rect row{0, unshelved_.y, unshelved_.width, needed.height};
    shelf = shelves_.insert(shelves_.end(), {pages_[pages_in_use_ - 1], row});
    unshelved_.y += needed.height;
    unshelved_.height -= needed.height;
  }
  const Sprite sprite{shelf->texture, {shelf->free.x, shelf->free.y, size.width, size.height}};
  shelf->free.x += needed.width;
  shelf->free.width -= needed.width;
  return sprite;
}

void Atlas::open_page(Canvas& canvas, Size needed) {
  if (pages_in_use_ == static_cast<int>(pages_.size())) {
    pages_.push_back(canvas.add_texture());
  }
  const Size size{std::max(page_side_, needed.width), std::max(page_side_, needed.height)};
  canvas.reset_texture(pages_[pages_in_use_++], size);
  unshelved_ = {0, 0, size.width, size.height};
}

}  // namespace rockfall::art
