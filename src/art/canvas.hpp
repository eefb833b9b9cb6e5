// Collects the quads of a frame, and keeps the textures that they point into.
#pragma once

#include <optional>

#include "art/frame.hpp"
#include "base/pixels.hpp"

namespace rockfall::art {

// A picture inside a texture.
struct Sprite {
  TextureId texture = no_texture;
  Rect source;

  [[nodiscard]] Size size() const { return {source.width, source.height}; }
};

// Rounds the edges, so that boxes that touch still touch.
Rect rect_of(Box box);
Box box_of(Rect rect);

class Canvas {
 public:
  // Starts a frame. The host must have taken the one before.
  void begin(Size size);
  [[nodiscard]] const Frame& frame() const { return frame_; }

  TextureId add_texture();
  // Makes the texture transparent, at this size.
  void reset_texture(TextureId texture, Size size);
  // The texture's pixels, of which the caller may change those in `changed`.
  Image& edit_texture(TextureId texture, Rect changed);

  // Later quads are cut to this part of the screen. With no area, they are cut to the whole screen.
  void clip(std::optional<Rect> area);

  void fill(Rect target, Colour colour);
  // Fills what lies in `outer` and outside `hole`.
  void fill_around(Rect hole, Rect outer, Colour colour);
  void draw(const Sprite& sprite, Point top_left, float opacity = 1, Blend blend = Blend::normal);
  void stretch(const Sprite& sprite, Rect target, float opacity = 1, Blend blend = Blend::normal);

 private:
  void add(Quad quad);

  Frame frame_;
  Rect clip_;
};

}  // namespace rockfall::art
