// Draws text, rounded plates and symbols as quads, painting each picture only once.
#pragma once

#include <cstdint>
#include <string_view>

#include "art/atlas.hpp"
#include "art/ui/font.hpp"
#include "art/ui/symbols.hpp"
#include "art/ui/theme.hpp"
#include "base/assert.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  float size = 0;
  Colour colour;
  Align align = Align::left;
};

// A rounded box.
struct Plate {
  Colour face;
  float radius = corner_radius;
  Colour edge;
  float edge_width = 0;
  float lip = 0;   // How much thicker the edge is at the bottom, which makes a key stand out.
  float blur = 0;  // How far in from the outline the plate fades, for shadows.
};

// Every place and length here is in units, which grow with the screen: see `unit_for`.
class Painter {
 public:
  // Call this once a frame, before any drawing. It drops the pictures that are no longer wanted.
  void begin(Canvas& canvas, float unit, const Appearance& appearance);

  [[nodiscard]] const Theme& theme() const { return theme_; }
  [[nodiscard]] bool high_contrast() const { return high_contrast_; }
  [[nodiscard]] const Font& font() const { return font_; }
  [[nodiscard]] Canvas& canvas() const { return *canvas_; }
  [[nodiscard]] float unit() const { return unit_; }
  [[nodiscard]] Box screen() const;
  [[nodiscard]] Box in_units(Box pixels) const;
  [[nodiscard]] Box in_pixels(Box units) const;
  // Converts a length to pixels. The result is at least 1, because in a tiny window a layout may
  // give a negative length.
  [[nodiscard]] int picture_side(float units) const;

  void fill(Box box, Colour colour);
  void plate(Box box, const Plate& plate);
  // Draws a bar that is filled from the left, wholly if `share` is 1. It clears the canvas's clip.
  void progress(Box track, float share, const Plate& back, Colour colour);
  void symbol(Symbol symbol, Vec centre, float side, Colour colour);
  void diamond(Vec centre, float side);
  void tile(Tile tile, Vec centre, float side);
  // Draws the text in golden capitals.
  void logo(std::string_view text, Vec centre, float size);
  // A key of the keyboard, as small print on a button.
  void key_cap(std::string_view name, Vec centre, Colour ink, Colour face);
  [[nodiscard]] float key_cap_width(std::string_view name) const;
  void draw_centred(const Sprite& picture, Vec centre);
  // One line, with its capitals centred on the box's height. It shrinks to fit the width.
  void label(std::string_view text, Box box, TextStyle style);
  // Wrapped lines from the top of the box, whatever its height.
  void paragraph(std::string_view text, Box box, TextStyle style);
  [[nodiscard]] float paragraph_height(std::string_view text, float size, float width) const;

  // Caches a picture that the caller paints. `key` comes from `sprite_key`.
  template <typename Paint>
  Sprite sprite(std::uint64_t key, Paint paint) {
    ROCKFALL_ASSERT(canvas_ != nullptr);
    return atlas_.get(*canvas_, key, paint);
  }

 private:
  void line(std::string_view text, Box box, TextStyle style);

  Font font_;
  Atlas atlas_;
  Canvas* canvas_ = nullptr;
  float unit_ = 1;
  Theme theme_;
  bool high_contrast_ = false;
};

// The look of anything that can be pressed.
Plate key_plate(const Theme& theme, bool accented);

}  // namespace rockfall::art
