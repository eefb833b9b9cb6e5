#include "art/ui/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "art/cave/icons.hpp"
#include "art/maths.hpp"
#include "art/ui/boxes.hpp"
#include "art/ui/logo.hpp"
#include "art/ui/sprite_key.hpp"
#include "base/utf8.hpp"

namespace rockfall::art {
namespace {

constexpr float key_cap_height = 18;
constexpr float key_cap_size = 12;
constexpr float line_spacing = 1.3F;
constexpr float furthest_shrink = 0.6F;
constexpr int spare_pages = 2;
// A plate no longer than this, in units, is one picture. A longer one has a stretched middle.
constexpr float longest_whole_plate = 90;
// The middle is painted three pixels wide, so that smoothing finds the same colour each side.
constexpr int middle_pixels = 3;

// How far inside a rounded box a place is; negative outside.
float depth_in(Box box, float radius, Vec at) {
  radius = std::clamp(radius, 0.0F, std::max(0.0F, std::min(box.width, box.height) / 2));
  const Vec from_centre = at - box.centre();
  const Vec beyond{std::abs(from_centre.x) - (box.width / 2) + radius,
                   std::abs(from_centre.y) - (box.height / 2) + radius};
  if (beyond.x > 0 && beyond.y > 0) {
    return radius - std::sqrt((beyond.x * beyond.x) + (beyond.y * beyond.y));
  }
  return radius - std::max(beyond.x, beyond.y);
}

// Here the plate's lengths are in pixels.
Image paint_plate(Size size, const Plate& plate) {
  const Box outline = box_of({0, 0, size.width, size.height});
  Box face = outline.grown(-plate.edge_width);
  face.height -= plate.lip;
  const Colour edge = plate.edge.alpha == 0 ? plate.face : plate.edge;
  const Colour inside = plate.face.alpha == 0 ? faded(edge, 0) : plate.face;
  Image image(size);
  // Each row is painted from both ends at once, as far in as the plain face.
  for (int y = 0; y < size.height; ++y) {
    const std::span<Colour> row(&image[{0, y}], static_cast<std::size_t>(size.width));
    for (int left = 0, right = size.width - 1; left <= right; ++left, --right) {
      const Vec at = box_of({left, y, 1, 1}).centre();
      const float on_face = depth_in(face, plate.radius - plate.edge_width, at) + 0.5F;
      const float cover = (depth_in(outline, plate.radius, at) + 0.5F) / (plate.blur + 1);
      if (on_face >= 1 && cover >= 1) {
        std::fill(row.begin() + left, row.begin() + right + 1, inside);
        break;
      }
      row[left] = row[right] =
          faded(mix(edge, inside, on_face), plate.blur > 0 ? smooth_ramp(0, 1, cover) : cover);
    }
  }
  return image;
}

// One of the three parts of a plate along one axis: where it is in the picture and on screen.
struct Slice {
  int source = 0;
  int source_length = 0;
  int target = 0;
  int target_length = 0;
};

std::array<Slice, 3> slices_of(int painted, int shown) {
  if (painted == shown) {
    return {Slice{0, painted, 0, shown}};
  }
  const int end = (painted - middle_pixels) / 2;
  return {Slice{0, end, 0, end}, Slice{end + 1, 1, end, shown - (2 * end)},
          Slice{painted - end, end, shown - end, end}};
}

}  // namespace

void Painter::begin(Canvas& canvas, float unit, const Appearance& appearance) {
  if (unit != unit_) {
    atlas_.clear();
  }
  atlas_.trim(spare_pages);
  canvas_ = &canvas;
  unit_ = unit;
  theme_ = theme_for(appearance);
  high_contrast_ = appearance.high_contrast;
  canvas.clip(std::nullopt);
}

Box Painter::screen() const {
  const Size size = canvas_->frame().size;
  return in_units(box_of({0, 0, size.width, size.height}));
}

Box Painter::in_units(Box pixels) const {
  return scaled(pixels, 1 / unit_);
}

Box Painter::in_pixels(Box units) const {
  return scaled(units, unit_);
}

int Painter::picture_side(float units) const {
  return std::max(1, nearest_whole(units * unit_));
}

void Painter::fill(Box box, Colour colour) {
  canvas_->fill(rect_of(in_pixels(box)), colour);
}

void Painter::plate(Box box, const Plate& plate) {
  const Rect target = rect_of(in_pixels(box));
  if (target.empty()) {
    return;
  }
  // Whole pixels keep edges sharp.
  const auto pixels = [&](float units) { return std::floor((units * unit_) + 0.5F); };
  const Plate look{plate.face,        pixels(plate.radius), plate.edge, pixels(plate.edge_width),
                   pixels(plate.lip), pixels(plate.blur)};
  const int end = nearest_whole(std::max(look.radius, look.blur) + look.lip) + 1;
  const auto painted_length = [&](int shown) {
    return shown <= nearest_whole(longest_whole_plate * unit_)
               ? shown
               : std::min(shown, (2 * end) + middle_pixels);
  };
  const Size size{painted_length(target.width), painted_length(target.height)};
  const Sprite picture =
      sprite(sprite_key("plate", {size.width, size.height, code_of(look.face), code_of(look.radius),
                                  code_of(look.edge), code_of(look.edge_width), code_of(look.lip),
                                  code_of(look.blur)}),
             [&] { return paint_plate(size, look); });
  for (const Slice row : slices_of(size.height, target.height)) {
    for (const Slice column : slices_of(size.width, target.width)) {
      const Rect from{picture.source.x + column.source, picture.source.y + row.source,
                      column.source_length, row.source_length};
      const Rect to{target.x + column.target, target.y + row.target, column.target_length,
                    row.target_length};
      if (from.width == 1 && from.height == 1) {
        canvas_->fill(to, look.face);
      } else {
        canvas_->stretch({picture.texture, from}, to);
      }
    }
  }
}

void Painter::progress(Box track, float share, const Plate& back, Colour colour) {
  plate(track, back);
  // A full plate is drawn and clipped, because a plate of each width would be a picture of its own.
  Box done = track;
  done.width *= std::min(share, 1.0F);
  canvas_->clip(rect_of(in_pixels(done)));
  plate(track, {colour, back.radius});
  canvas_->clip(std::nullopt);
}

void Painter::symbol(Symbol symbol, Vec centre, float side, Colour colour) {
  const int pixels = picture_side(side);
  draw_centred(sprite(sprite_key("symbol", {static_cast<int>(symbol), pixels, code_of(colour)}),
                      [&] { return paint_symbol(symbol, pixels, colour); }),
               centre);
}

void Painter::diamond(Vec centre, float side) {
  const int pixels = picture_side(side);
  draw_centred(sprite(sprite_key("diamond", {pixels, high_contrast_ ? 1 : 0}),
                      [&] { return diamond_icon(pixels, high_contrast_); }),
               centre);
}

void Painter::tile(Tile tile, Vec centre, float side) {
  const int pixels = picture_side(side);
  const std::uint64_t key =
      sprite_key("tile", {static_cast<int>(tile.thing), static_cast<int>(tile.facing),
                          int{tile.stage}, pixels, high_contrast_ ? 1 : 0});
  draw_centred(sprite(key, [&] { return tile_icon(tile, pixels, high_contrast_); }), centre);
}

void Painter::logo(std::string_view text, Vec centre, float size) {
  const int pixels = std::max(1, floored(size * unit_));
  draw_centred(sprite(sprite_key("logo", {pixels, high_contrast_ ? 1 : 0}, text),
                      [&] { return paint_logo(font_, text, real(pixels), theme_); }),
               centre);
}

void Painter::draw_centred(const Sprite& picture, Vec centre) {
  const Vec corner =
      (centre * unit_) - (box_of({0, 0, picture.source.width, picture.source.height}).centre());
  canvas_->draw(picture, {nearest_whole(corner.x), nearest_whole(corner.y)});
}

void Painter::label(std::string_view text, Box box, TextStyle style) {
  // A cave's name can be as long as its file, so text is cut at a length that no line could show.
  constexpr std::size_t most_bytes = 512;
  std::string_view rest = text;
  while (!rest.empty() && text.size() - rest.size() < most_bytes) {
    take_code_point(rest);
  }
  text.remove_suffix(rest.size());
  const float ems = font_.width(text, 1);
  if (ems * style.size > box.width) {
    style.size = std::max(style.size * furthest_shrink, std::floor(box.width / ems));
  }
  line(font_.shortened(text, style.size, box.width), box, style);
}

void Painter::paragraph(std::string_view text, Box box, TextStyle style) {
  box.height = style.size * line_spacing;
  for (const std::string_view row : font_.wrap(text, style.size, box.width)) {
    line(row, box, style);
    box.y += box.height;
  }
}

float Painter::paragraph_height(std::string_view text, float size, float width) const {
  return static_cast<float>(font_.wrap(text, size, width).size()) * size * line_spacing;
}

// Each word is one picture. That makes few quads, and a text that changes can reuse most of them.
// A line in another script is one picture, since its words may run from right to left.
void Painter::line(std::string_view text, Box box, TextStyle style) {
  if (box.bottom() < 0 || box.y > screen().height) {
    return;
  }
  const float size = style.size * unit_;
  const float slack = box.width - font_.width(text, style.size);
  float pen = (box.x + (slack * static_cast<float>(style.align) / 2)) * unit_;
  const int baseline = nearest_whole((box.centre().y * unit_) + (size * Font::cap_height / 2));
  const bool by_words = font_.can_paint_by_words(text);
  while (!text.empty()) {
    const std::string_view word = by_words ? text.substr(0, text.find(' ')) : text;
    if (!word.empty()) {
      const Sprite picture =
          sprite(sprite_key("word", {code_of(size), code_of(style.colour)}, word),
                 [&] { return font_.paint(word, size, style.colour); });
      canvas_->draw(picture, Point{nearest_whole(pen), baseline} - Font::origin(word, size));
    }
    const std::string_view passed = text.substr(0, word.size() + 1);
    pen += font_.width(passed, size);
    text.remove_prefix(passed.size());
  }
}

void Painter::key_cap(std::string_view name, Vec centre, Colour ink, Colour face) {
  constexpr float radius = 5;
  constexpr float edge_strength = 0.55F;
  const Box cap = centred(centre, key_cap_width(name), key_cap_height);
  plate(cap, {face, radius, mix(face, ink, edge_strength), 1});
  label(name, cap, {key_cap_size, ink, Align::centre});
}

float Painter::key_cap_width(std::string_view name) const {
  return std::max(key_cap_height, font_.width(name, key_cap_size) + (key_cap_height / 2));
}

Plate key_plate(const Theme& theme, bool accented) {
  constexpr float lip = 2;
  constexpr float lip_shade = 0.3F;
  if (accented) {
    return {theme.accent, corner_radius, mix(theme.accent, theme.on_accent, lip_shade), 0, lip + 1};
  }
  return {theme.raised, corner_radius, theme.line, 1, lip};
}

}  // namespace rockfall::art
