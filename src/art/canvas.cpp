#include "art/canvas.hpp"

#include <algorithm>

#include "art/maths.hpp"
#include "base/assert.hpp"

namespace rockfall::art {
namespace {

// The part of a quad's source that `shown`, a part of its target, comes from.
Rect source_of(const Quad& quad, Rect shown) {
  const Rect& from = quad.source;
  const Rect& to = quad.target;
  return {from.x + ((shown.x - to.x) * from.width / to.width),
          from.y + ((shown.y - to.y) * from.height / to.height),
          std::max(1, shown.width * from.width / to.width),
          std::max(1, shown.height * from.height / to.height)};
}

}  // namespace

Rect rect_of(Box box) {
  const Point corner{nearest_whole(box.x), nearest_whole(box.y)};
  return {corner.x, corner.y, nearest_whole(box.right()) - corner.x,
          nearest_whole(box.bottom()) - corner.y};
}

Box box_of(Rect rect) {
  return {static_cast<float>(rect.x), static_cast<float>(rect.y), static_cast<float>(rect.width),
          static_cast<float>(rect.height)};
}

void Canvas::begin(Size size) {
  frame_.size = size;
  frame_.uploads.clear();
  frame_.quads.clear();
  clip(std::nullopt);
}

TextureId Canvas::add_texture() {
  frame_.textures.emplace_back();
  return static_cast<TextureId>(frame_.textures.size()) - 1;
}

void Canvas::reset_texture(TextureId texture, Size size) {
  ROCKFALL_ASSERT(texture >= 0 && texture < std::ssize(frame_.textures));
  frame_.textures[texture] = Image();  // Frees the old pixels before the new ones are made.
  frame_.textures[texture] = Image(size);
  std::erase_if(frame_.uploads, [&](const Upload& upload) { return upload.texture == texture; });
  edit_texture(texture, {0, 0, size.width, size.height});
}

Image& Canvas::edit_texture(TextureId texture, Rect changed) {
  ROCKFALL_ASSERT(texture >= 0 && texture < std::ssize(frame_.textures));
  Image& image = frame_.textures[texture];
  changed = intersection(changed, {0, 0, image.width(), image.height()});
  const bool covered = std::ranges::any_of(frame_.uploads, [&](const Upload& upload) {
    return upload.texture == texture && intersection(upload.changed, changed) == changed;
  });
  if (!covered && !changed.empty()) {
    frame_.uploads.push_back({texture, changed});
  }
  return image;
}

void Canvas::clip(std::optional<Rect> area) {
  const Rect screen{0, 0, frame_.size.width, frame_.size.height};
  clip_ = intersection(area.value_or(screen), screen);
}

void Canvas::fill(Rect target, Colour colour) {
  add({.target = target, .colour = colour});
}

void Canvas::fill_around(Rect hole, Rect outer, Colour colour) {
  const Point hole_end{hole.x + hole.width, hole.y + hole.height};
  const Point outer_end{outer.x + outer.width, outer.y + outer.height};
  fill({outer.x, outer.y, outer.width, hole.y - outer.y}, colour);
  fill({outer.x, hole_end.y, outer.width, outer_end.y - hole_end.y}, colour);
  fill({outer.x, hole.y, hole.x - outer.x, hole.height}, colour);
  fill({hole_end.x, hole.y, outer_end.x - hole_end.x, hole.height}, colour);
}

void Canvas::draw(const Sprite& sprite, Point top_left, float opacity, Blend blend) {
  stretch(sprite, {top_left.x, top_left.y, sprite.source.width, sprite.source.height}, opacity,
          blend);
}

void Canvas::stretch(const Sprite& sprite, Rect target, float opacity, Blend blend) {
  if (!sprite.source.empty()) {
    add({sprite.texture, sprite.source, target, faded(rgb(0xFFFFFF), opacity), blend});
  }
}

void Canvas::add(Quad quad) {
  const Rect shown = intersection(quad.target, clip_);
  if (shown.empty() || quad.colour.alpha == 0) {
    return;
  }
  if (shown != quad.target) {
    quad.source = source_of(quad, shown);
    quad.target = shown;
  }
  frame_.quads.push_back(quad);
}

}  // namespace rockfall::art
