// Places and directions in a cave. x grows to the right and y downwards.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "base/assert.hpp"

namespace rockfall {

struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct Size {
  int width = 0;
  int height = 0;

  friend constexpr bool operator==(Size, Size) = default;
  [[nodiscard]] constexpr int area() const { return width * height; }
  [[nodiscard]] constexpr bool contains(Point at) const {
    return at.x >= 0 && at.y >= 0 && at.x < width && at.y < height;
  }
};

enum class Direction : std::uint8_t {
  none,
  left,
  up,
  right,
  down,
  up_left,
  up_right,
  down_right,
  down_left,
};

// These are in clockwise order.
inline constexpr std::array straight_directions{Direction::left, Direction::up, Direction::right,
                                                Direction::down};

constexpr Point offset(Direction direction) {
  constexpr std::array<Point, 9> offsets{
      {{0, 0}, {-1, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
  return offsets[static_cast<std::size_t>(direction)];
}

constexpr Point operator+(Point at, Direction direction) {
  return at + offset(direction);
}

constexpr bool is_straight(Direction direction) {
  return direction >= Direction::left && direction <= Direction::down;
}

constexpr bool is_sideways(Direction direction) {
  return direction == Direction::left || direction == Direction::right;
}

constexpr Direction turned_right(Direction direction) {
  ROCKFALL_SLOW_ASSERT(is_straight(direction));
  return straight_directions[static_cast<std::size_t>(direction) % 4];
}

constexpr Direction opposite(Direction direction) {
  return turned_right(turned_right(direction));
}

constexpr Direction turned_left(Direction direction) {
  return turned_right(opposite(direction));
}

// The number of straight moves between two points with nothing in the way.
inline int distance(Point a, Point b) {
  return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

}  // namespace rockfall
