// A rectangle of values, kept in reading order.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "base/assert.hpp"
#include "cave/geometry.hpp"

namespace rockfall {

// Every point of a rectangle in reading order, for a range-based `for`.
class Points {
 public:
  struct Iterator {
    Point at;
    int width = 0;

    Point operator*() const { return at; }
    bool operator==(const Iterator&) const = default;
    Iterator& operator++() {
      at = at.x + 1 < width ? Point{at.x + 1, at.y} : Point{0, at.y + 1};
      return *this;
    }
  };

  explicit Points(Size size) : size_(size.area() > 0 ? size : Size{}) {}
  [[nodiscard]] Iterator begin() const { return {{0, 0}, size_.width}; }
  [[nodiscard]] Iterator end() const { return {{0, size_.height}, size_.width}; }

 private:
  Size size_;
};

template <typename Value>
class Grid {
 public:
  Grid() = default;
  explicit Grid(Size size, Value fill = {})
      : size_(size), values_(static_cast<std::size_t>(size.area()), fill) {}

  bool operator==(const Grid&) const = default;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int width() const { return size_.width; }
  [[nodiscard]] int height() const { return size_.height; }
  [[nodiscard]] bool contains(Point at) const { return size_.contains(at); }
  [[nodiscard]] Points points() const { return Points(size_); }

  Value& operator[](Point at) { return values_[index(at)]; }
  const Value& operator[](Point at) const { return values_[index(at)]; }

  [[nodiscard]] Value value_or(Point at, Value outside) const {
    return contains(at) ? (*this)[at] : outside;
  }

  [[nodiscard]] std::span<Value> values() { return values_; }
  [[nodiscard]] std::span<const Value> values() const { return values_; }

 private:
  [[nodiscard]] std::size_t index(Point at) const {
    ROCKFALL_SLOW_ASSERT(contains(at));
    const int position = (at.y * size_.width) + at.x;
    return static_cast<std::size_t>(position);
  }

  Size size_;
  std::vector<Value> values_;
};

// A cave as the rows of its map.
using Map = std::vector<std::string>;

}  // namespace rockfall
