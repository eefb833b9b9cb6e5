#include "art/ui/symbols.hpp"

#include <initializer_list>

#include "art/shape.hpp"
#include "base/assert.hpp"

namespace rockfall::art {
namespace {

// Symbols are drawn on a square of this side, about its middle.
constexpr float side = 24;
constexpr Vec middle{side / 2, side / 2};
constexpr float thin = 1.3F;
constexpr float thick = 1.9F;

struct Pen {
  Image& image;
  Colour colour;
  int quarter_turns = 0;

  void shape(Shape outline) const {
    for (Vec& corner : outline) {
      corner = corner + middle;
    }
    const float turns = static_cast<float>(quarter_turns) / 4;
    fill(image, rotated(outline, middle, turns), static_cast<float>(image.width()) / side, colour);
  }

  void stroke(std::initializer_list<Vec> path, float radius) const {
    for (const Vec* from = path.begin(); from + 1 != path.end(); ++from) {
      shape(capsule(from[0], from[1], radius));
    }
  }

  // The shape's corners are rounded.
  void triangle(Vec first, Vec second, Vec third) const {
    shape({first, second, third});
    stroke({first, second, third, first}, thin);
  }
};

// Each function is one named shape, and the numbers are its corners.

void draw_chevron(const Pen& pen) {
  pen.stroke({{3, -7}, {-4, 0}, {3, 7}}, thick);
}

void draw_pause(const Pen& pen) {
  pen.shape(rounded_box({-7, -8, 5, 16}, thin));
  pen.shape(rounded_box({2, -8, 5, 16}, thin));
}

void draw_viewfinder(Pen pen) {
  for (; pen.quarter_turns < 4; ++pen.quarter_turns) {
    pen.stroke({{-8.5F, -4}, {-8.5F, -8.5F}, {-4, -8.5F}}, thin);
  }
  pen.shape(rounded_box({-3, -3, 6, 6}, thin));
}

void draw_bulb(const Pen& pen) {
  pen.shape(circle({0, -3.5F}, 7));
  pen.shape(rounded_box({-3.5F, 0, 7, 6}, thin));
  pen.stroke({{-2, 9}, {2, 9}}, thin);
}

void draw_rewind(const Pen& pen) {
  pen.triangle({-10, 0}, {-2, -6}, {-2, 6});
  pen.triangle({0, 0}, {8, -6}, {8, 6});
}

// A hand that closes on a diamond.
void draw_grab(const Pen& pen) {
  pen.stroke({{-11, 0}, {-6, 0}}, thick);
  pen.stroke({{4, -9}, {-2, -8}, {-6, 0}, {-2, 8}, {4, 9}}, thin);
  pen.shape({{0, 0}, {5.5F, -5.5F}, {11, 0}, {5.5F, 5.5F}});
}

void draw_heart(const Pen& pen) {
  pen.shape(capsule({-4.5F, -3.5F}, {-3, -2}, 6));
  pen.shape(capsule({4.5F, -3.5F}, {3, -2}, 6));
  pen.triangle({-7.8F, -0.2F}, {7.8F, -0.2F}, {0, 8.2F});
}

void draw_tick(const Pen& pen) {
  pen.stroke({{-7, 1}, {-2, 6}, {7, -5}}, thick);
}

void draw_bar(const Pen& pen) {
  pen.stroke({{-6, 0}, {6, 0}}, thick);
}

void draw_play(const Pen& pen) {
  pen.triangle({-4, -7}, {7, 0}, {-4, 7});
}

void draw_menu(const Pen& pen) {
  for (const float y : {-6.5F, 0.0F, 6.5F}) {
    pen.stroke({{-8, y}, {8, y}}, thin);
  }
}

}  // namespace

Symbol chevron_for(Direction way) {
  ROCKFALL_ASSERT(is_straight(way));
  if (is_sideways(way)) {
    return way == Direction::left ? Symbol::left : Symbol::right;
  }
  return way == Direction::up ? Symbol::up : Symbol::down;
}

Image paint_symbol(Symbol symbol, int pixels, Colour colour) {
  Image image({pixels, pixels});
  const Pen pen{image, colour};
  switch (symbol) {
    case Symbol::left:
      draw_chevron(pen);
      break;
    case Symbol::up:
      draw_chevron({image, colour, 1});
      break;
    case Symbol::right:
      draw_chevron({image, colour, 2});
      break;
    case Symbol::down:
      draw_chevron({image, colour, 3});
      break;
    case Symbol::dot:
      pen.shape(circle({}, 2 * thick));
      break;
    case Symbol::pause:
      draw_pause(pen);
      break;
    case Symbol::overview:
      draw_viewfinder(pen);
      break;
    case Symbol::hint:
      draw_bulb(pen);
      break;
    case Symbol::rewind:
      draw_rewind(pen);
      break;
    case Symbol::fast:
      draw_rewind({image, colour, 2});
      break;
    case Symbol::snap:
      draw_grab(pen);
      break;
    case Symbol::heart:
      draw_heart(pen);
      break;
    case Symbol::tick:
      draw_tick(pen);
      break;
    case Symbol::play:
      draw_play(pen);
      break;
    case Symbol::menu:
      draw_menu(pen);
      break;
    case Symbol::plus:
      draw_bar({image, colour, 1});
      [[fallthrough]];
    case Symbol::minus:
      draw_bar(pen);
      break;
  }
  return image;
}

}  // namespace rockfall::art
