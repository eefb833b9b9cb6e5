// Outlines, and filling them into an image with smooth edges.
#pragma once

#include <cstdint>
#include <vector>

#include "art/image.hpp"
#include "base/pixels.hpp"

namespace rockfall::art {

// A closed outline of straight edges; curves are made of many short ones.
using Shape = std::vector<Vec>;

Shape ellipse(Vec centre, Vec radii);
Shape circle(Vec centre, float radius);
Shape rounded_box(Box box, float radius);
// A line with round ends.
Shape capsule(Vec from, Vec to, float radius);
// The angle is in turns, clockwise on the screen.
Shape rotated(Shape shape, Vec pivot, float turns);

// How much of each pixel a shape covers, from 0 to 255, within the part of an image that it
// touches.
struct Coverage {
  Point corner;
  Grid<std::uint8_t> amounts;
};

// `scale` is the pixels in one unit of the shape.
Coverage coverage_of(const Shape& shape, float scale, Size image);

// `shade` gives the colour at a place, in the shape's units.
template <typename Shade>
void fill_shaded(Image& image, const Shape& shape, float scale, Shade shade) {
  const Coverage coverage = coverage_of(shape, scale, image.size());
  for (const Point at : coverage.amounts.points()) {
    if (const std::uint8_t amount = coverage.amounts[at]; amount != 0) {
      const Point pixel = coverage.corner + at;
      const Vec middle{static_cast<float>(pixel.x) + 0.5F, static_cast<float>(pixel.y) + 0.5F};
      const Colour colour = faded(shade(middle * (1 / scale)), static_cast<float>(amount) / 255);
      image[pixel] = over(colour, image[pixel]);
    }
  }
}

void fill(Image& image, const Shape& shape, float scale, Colour colour);

}  // namespace rockfall::art
