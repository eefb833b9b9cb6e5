#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

constexpr float outline_width = 0.032F;
constexpr int outline_samples = 12;
constexpr int opaque = 255;

Size size_for(int cell_pixels, float margin) {
  const int side = cell_pixels + (2 * static_cast<int>(std::ceil(margin * real(cell_pixels))));
  return {side, side};
}

// Whether the four pixels round this one are solid. If so, it adds nothing to the outline.
bool is_buried(const Image& image, Point pixel) {
  return std::ranges::all_of(straight_directions, [&](Direction way) {
    return image.value_or(pixel + way, {}).alpha == opaque;
  });
}

// How much of each pixel is covered once the picture's edges have grown by `width` pixels.
Grid<std::uint8_t> spread(const Image& image, float width) {
  std::array<Point, outline_samples> ring;
  for (int i = 0; i < outline_samples; ++i) {
    const Vec arm = heading(real(i) / outline_samples) * width;
    ring[i] = {nearest_whole(arm.x), nearest_whole(arm.y)};
  }
  Grid<std::uint8_t> cover(image.size());
  for (const Point pixel : image.points()) {
    const std::uint8_t alpha = image[pixel].alpha;
    if (alpha == 0 || is_buried(image, pixel)) {
      continue;
    }
    for (const Point arm : ring) {
      // Halfway too, which fills in for the buried pixels.
      for (const Point near : {pixel + arm, pixel + Point{arm.x / 2, arm.y / 2}, pixel}) {
        if (cover.contains(near)) {
          cover[near] = std::max(cover[near], alpha);
        }
      }
    }
  }
  return cover;
}

}  // namespace

Sketch::Sketch(int cell_pixels, float margin)
    : scale_(real(cell_pixels)), image_(size_for(cell_pixels, margin)) {}

Vec Sketch::place_of(Point pixel) const {
  const float middle = real(image_.width() - 1) / 2;
  return (vec_of(pixel) - Vec{middle, middle}) * (1 / scale_);
}

void Sketch::shape(Shape outline, Tones tones) {
  const float middle = real(image_.width()) / 2 / scale_;
  const Vec turn = heading(placement_.turns);
  float top = 2 * middle;
  float bottom = 0;
  for (Vec& corner : outline) {
    const Vec stretched{corner.x * placement_.stretch.x, corner.y * placement_.stretch.y};
    const Vec placed = turned(stretched, turn) + placement_.shift;
    corner = placed + ((placed - pivot_) * (zoom_ - 1)) + Vec{middle, middle};
    top = std::min(top, corner.y);
    bottom = std::max(bottom, corner.y);
  }
  fill_shaded(image_, outline, scale_, [&](Vec place) {
    return mix(tones.light, tones.shade, smooth_ramp(top, bottom, place.y));
  });
}

void Sketch::polygon(std::span<const Vec> corners, Tones tones) {
  shape({corners.begin(), corners.end()}, tones);
}

void Sketch::oval(const Oval& oval, Tones tones) {
  shape(ellipse(oval.centre, oval.radii), tones);
}

void Sketch::stroke(const Stroke& stroke, Tones tones) {
  shape(capsule(stroke.from, stroke.to, stroke.radius), tones);
}

void Sketch::slab(const Box& box, float radius, Tones tones) {
  shape(rounded_box(box, radius), tones);
}

void Sketch::band(float radius, float half_width, float softness, Colour colour) {
  for (const Point pixel : image_.points()) {
    const float off = std::abs(length(place_of(pixel)) - radius);
    Colour& drawn = image_[pixel];
    drawn = over(faded(colour, ramp(half_width, half_width - softness, off)), drawn);
  }
}

void Sketch::outline(Colour colour) {
  if (colour.alpha == 0) {
    return;
  }
  const float width = outline_width * scale_;
  const Grid<std::uint8_t> cover = spread(image_, std::max(width, 0.65F));
  // A line that is thinner than a pixel is drawn fainter instead.
  colour = faded(colour, 2 * width);
  auto amount = cover.values().begin();
  for (Colour& pixel : image_.values()) {
    if (const int covered = *amount++; covered > 0 && pixel.alpha < opaque) {
      Colour edge = colour;
      edge.alpha = static_cast<std::uint8_t>(covered * colour.alpha / opaque);
      pixel = over(pixel, edge);
    }
  }
}

void Sketch::edge(const Palette& palette, Colour colour) {
  outline(colour);
  outline(palette.keyline);
}

void Sketch::halo(Vec centre, float radius, Colour colour) {
  for (const Point pixel : image_.points()) {
    const float nearness = ramp(radius, 0, length(place_of(pixel) - centre));
    Colour light = colour;
    light.alpha = static_cast<std::uint8_t>(real(colour.alpha) * nearness * nearness);
    Colour& drawn = image_[pixel];
    drawn = drawn.alpha == 0 ? light : over(drawn, light);
  }
}

void Sketch::underlay(const Image& sprite) {
  const int margin = (sprite.width() - image_.width()) / 2;
  for (const Point pixel : image_.points()) {
    image_[pixel] = over(image_[pixel], sprite.value_or(pixel + Point{margin, margin}, {}));
  }
}

void Sketch::mirror() {
  for (int y = 0; y < image_.height(); ++y) {
    std::ranges::reverse(std::span(&image_[{0, y}], image_.width()));
  }
}

}  // namespace rockfall::art
