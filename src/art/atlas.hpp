// Packs small pictures into a few textures, painting each one the first time it is wanted.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "art/canvas.hpp"

namespace rockfall::art {

class Atlas {
 public:
  // A page is small, because a browser copies a whole page when any part of it changes.
  static constexpr int usual_page_side = 512;

  // `key` stands for everything that the picture depends on, and `paint` returns it as an Image.
  template <typename Paint>
  Sprite get(Canvas& canvas, std::uint64_t key, Paint paint) {
    const auto known = sprites_.find(key);
    if (known != sprites_.end()) {
      return known->second;
    }
    const Image picture = paint();
    return sprites_[key] = add(canvas, picture, {0, 0, picture.width(), picture.height()});
  }

  // Packs that part of a picture, for a caller that remembers it by itself.
  Sprite add(Canvas& canvas, const Image& picture, Rect part);
  [[nodiscard]] int pages_in_use() const { return pages_in_use_; }

  // Forgets the pictures and keeps their textures for new ones. Do not call it in the middle of a
  // frame, whose earlier quads may point at them.
  void clear(int page_side = usual_page_side);
  // Call this before each frame. It clears the atlas once that has grown well beyond a frame's
  // needs.
  void trim(int spare_pages);

 private:
  Sprite reserve(Canvas& canvas, Size size);
  void open_page(Canvas& canvas, Size needed);

  // A row of a page, filled from the left with pictures of about its height.
  struct Shelf {
    TextureId texture = no_texture;
    Rect free;
  };

  std::unordered_map<std::uint64_t, Sprite> sprites_;
  std::vector<TextureId> pages_;
  int page_side_ = usual_page_side;
  int pages_in_use_ = 0;
  int pages_needed_ = 0;  // What the first frame after the last clearing needed.
  Rect unshelved_;        // What is left of the newest page.
  std::vector<Shelf> shelves_;
};

}  // namespace rockfall::art
