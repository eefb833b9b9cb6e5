// Places on a screen, in device pixels unless a caller says otherwise. Input and art share them.
#pragma once

namespace rockfall {

struct Vec {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Vec, Vec) = default;
  friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec operator*(Vec a, float factor) { return {a.x * factor, a.y * factor}; }
};

struct Box {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  friend constexpr bool operator==(Box, Box) = default;
  [[nodiscard]] constexpr float right() const { return x + width; }
  [[nodiscard]] constexpr float bottom() const { return y + height; }
  [[nodiscard]] constexpr Vec centre() const { return {x + (width / 2), y + (height / 2)}; }
  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
  [[nodiscard]] constexpr bool contains(Vec at) const {
    return at.x >= x && at.y >= y && at.x < right() && at.y < bottom();
  }
  // A negative margin shrinks the box.
  [[nodiscard]] constexpr Box grown(float margin) const {
    return {x - margin, y - margin, width + (2 * margin), height + (2 * margin)};
  }
};

}  // namespace rockfall
