#include "art/shape.hpp"

#include <stb/stb_truetype.h>

#include <algorithm>
#include <cmath>

#include "art/maths.hpp"

namespace rockfall::art {
namespace {

constexpr float half_turn = full_turn / 2;
constexpr int edges_in_half_turn = 20;

void add_arc(Shape& shape, Vec centre, Vec radii, float from, float sweep) {
  const int edges = static_cast<int>(std::ceil(sweep / half_turn * edges_in_half_turn));
  for (int i = 0; i <= edges; ++i) {
    const float angle = from + (sweep * static_cast<float>(i) / static_cast<float>(edges));
    const Vec arm = heading(angle / full_turn);
    shape.push_back(centre + Vec{radii.x * arm.x, radii.y * arm.y});
  }
}

Rect bounds_of(const Shape& shape, float scale) {
  Vec low = shape.front();
  Vec high = low;
  for (const Vec corner : shape) {
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
  }
  const auto below = [&](float value) { return static_cast<int>(std::floor(value * scale)) - 1; };
  const auto above = [&](float value) { return static_cast<int>(std::ceil(value * scale)) + 1; };
  return {below(low.x), below(low.y), above(high.x) - below(low.x), above(high.y) - below(low.y)};
}

}  // namespace

Shape ellipse(Vec centre, Vec radii) {
  Shape shape;
  add_arc(shape, centre, radii, 0, full_turn);
  return shape;
}

Shape circle(Vec centre, float radius) {
  return ellipse(centre, {radius, radius});
}

Shape rounded_box(Box box, float radius) {
  radius = std::min({radius, box.width / 2, box.height / 2});
  const Box inner = box.grown(-radius);
  Shape shape;
  float angle = 0;
  for (const Vec centre : {Vec{inner.right(), inner.bottom()}, Vec{inner.x, inner.bottom()},
                           Vec{inner.x, inner.y}, Vec{inner.right(), inner.y}}) {
    add_arc(shape, centre, {radius, radius}, angle, half_turn / 2);
    angle += half_turn / 2;
  }
  return shape;
}

Shape capsule(Vec from, Vec to, float radius) {
  const float angle = std::atan2(to.y - from.y, to.x - from.x);
  Shape shape;
  add_arc(shape, to, {radius, radius}, angle - (half_turn / 2), half_turn);
  add_arc(shape, from, {radius, radius}, angle + (half_turn / 2), half_turn);
  return shape;
}

Shape rotated(Shape shape, Vec pivot, float turns) {
  const Vec turn = heading(turns);
  for (Vec& corner : shape) {
    corner = pivot + turned(corner - pivot, turn);
  }
  return shape;
}

Coverage coverage_of(const Shape& shape, float scale, Size image) {
  if (shape.size() < 3) {
    return {};
  }
  const Rect bounds = bounds_of(shape, scale);
  const Rect area = intersection(bounds, {0, 0, image.width, image.height});
  if (area.empty()) {
    return {};
  }
  // stb_truetype takes 16-bit coordinates, so the shape is spread over as many of them as it can.
  const float fineness = 32000.0F / static_cast<float>(std::max(bounds.width, bounds.height));
  const Vec origin{static_cast<float>(bounds.x), static_cast<float>(bounds.y)};
  std::vector<stbtt_vertex> vertices;
  for (const Vec corner : shape) {
    const Vec fine = ((corner * scale) - origin) * fineness;
    vertices.push_back(
        {.x = static_cast<short>(fine.x),
         .y = static_cast<short>(fine.y),
         .type = static_cast<unsigned char>(vertices.empty() ? STBTT_vmove : STBTT_vline)});
  }
  Coverage coverage{{area.x, area.y}, Grid<std::uint8_t>({area.width, area.height})};
  stbtt__bitmap bitmap{area.width, area.height, area.width, coverage.amounts.values().data()};
  stbtt_Rasterize(&bitmap, 1, vertices.data(), static_cast<int>(vertices.size()), 1 / fineness,
                  1 / fineness, 0, 0, area.x - bounds.x, area.y - bounds.y, 0, nullptr);
  return coverage;
}

void fill(Image& image, const Shape& shape, float scale, Colour colour) {
  fill_shaded(image, shape, scale, [colour](Vec /*place*/) { return colour; });
}

}  // namespace rockfall::art
