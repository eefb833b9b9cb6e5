// A sprite being drawn. Lengths are in cells, from the middle of the sprite's own cell.
#pragma once

#include <span>

#include "art/cave/sprites/palette.hpp"
#include "art/maths.hpp"
#include "art/shape.hpp"

namespace rockfall::art {

struct Oval {
  Vec centre;
  Vec radii;
};

struct Stroke {
  Vec from;
  Vec to;
  float radius = 0;
};

// Shapes are stretched, then turned about the origin, then shifted.
struct Placement {
  Vec shift;
  float turns = 0;
  Vec stretch{1, 1};
};

class Sketch {
 public:
  // `margin` is how far the sprite may reach outside its cell.
  Sketch(int cell_pixels, float margin);

  // Applies to the shapes that follow.
  void place(const Placement& placement) { placement_ = placement; }

  // Enlarges the shapes that follow, however they are placed.
  void zoom(float factor, Vec pivot) {
    zoom_ = factor;
    pivot_ = pivot;
  }

  // Shapes in two tones are lit from above.
  void shape(Shape outline, Tones tones);
  void polygon(std::span<const Vec> corners, Tones tones);
  void oval(const Oval& oval, Tones tones);
  void stroke(const Stroke& stroke, Tones tones);
  void slab(const Box& box, float radius, Tones tones);

  // A soft-edged band round the middle, or a disc if its radius is 0. It ignores the placement.
  void band(float radius, float half_width, float softness, Colour colour);

  // These go behind all that has been drawn, and ignore the placement.
  void outline(Colour colour = outline_ink);
  void edge(const Palette& palette, Colour colour = outline_ink);  // An outline and a keyline.
  void halo(Vec centre, float radius, Colour colour);
  void underlay(const Image& sprite);  // Centred.

  void mirror();

  // These are for painting pixel by pixel.
  [[nodiscard]] Vec place_of(Point pixel) const;
  [[nodiscard]] Image& image() { return image_; }
  [[nodiscard]] Image finish() { return std::move(image_); }

 private:
  float scale_;
  Image image_;
  Placement placement_;
  float zoom_ = 1;
  Vec pivot_;
};

constexpr Tones flat(Colour colour) {
  return {colour, colour};
}

}  // namespace rockfall::art
