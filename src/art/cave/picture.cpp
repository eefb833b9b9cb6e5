#include "art/cave/picture.hpp"

#include <algorithm>

#include "art/cave/ground.hpp"
#include "art/cave/route.hpp"
#include "art/cave/things.hpp"
#include "art/cave/tint.hpp"

namespace rockfall::art {
namespace {

constexpr float light_opacity = 0.8F;

Materials finished_materials(const Style& style, Size cave) {
  Materials materials = blank_materials(style, cave);
  PaintBudget unlimited;
  paint_materials(materials, unlimited);
  return materials;
}

// Puts sprites on a picture, painting each only once.
class Stamps {
 public:
  explicit Stamps(const Style& style) : style_(style) {}

  void stamp(Image& picture, Look look, Point cell, float opacity) {
    if (look) {
      art::stamp(picture, sprite_for(look), cell, style_.cell, opacity);
    }
  }

 private:
  const Image& sprite_for(Look look) {
    const auto index = static_cast<std::size_t>(std::ranges::find(looks_, look) - looks_.begin());
    if (index == looks_.size()) {
      looks_.push_back(look);
      sprites_.push_back(look.paint(style_, look.frame));
    }
    return sprites_[index];
  }

  Style style_;
  std::vector<Look> looks_;
  std::vector<Image> sprites_;
};

}  // namespace

void stamp(Image& picture, const Image& sprite, Point cell, int cell_pixels, float opacity) {
  const int margin = (sprite.width() - cell_pixels) / 2;
  const Point corner{(cell.x * cell_pixels) - margin, (cell.y * cell_pixels) - margin};
  for (const Point pixel : sprite.points()) {
    if (sprite[pixel].alpha != 0 && picture.contains(corner + pixel)) {
      picture[corner + pixel] = over(faded(sprite[pixel], opacity), picture[corner + pixel]);
    }
  }
}

Image picture_of_cell(const View& view, Point cell, int cell_pixels, bool high_contrast) {
  const Style style{cell_pixels, palette_for(view, 1, high_contrast)};
  Image picture({cell_pixels, cell_pixels});
  paint_ground(finished_materials(style, {1, 1}), view.tiles, cell, picture, {});
  Stamps stamps(style);
  stamps.stamp(picture, light_of(still_state(view, cell)), {}, light_opacity);
  stamps.stamp(picture, look_of(still_state(view, cell)), {}, 1);
  return picture;
}

Image picture_of(const View& view, int cell_pixels, CaveNumber number, bool high_contrast,
                 std::span<const Point> route) {
  if (cell_pixels < 1) {
    return {};
  }
  const Style style{cell_pixels, palette_for(view, number, high_contrast)};
  const Materials materials = finished_materials(style, view.tiles.size());
  Image picture({view.tiles.width() * cell_pixels, view.tiles.height() * cell_pixels});
  for (const Point cell : view.tiles.points()) {
    paint_ground(materials, view.tiles, cell, picture,
                 {cell.x * cell_pixels, cell.y * cell_pixels});
  }
  Stamps stamps(style);
  for (const Point cell : view.tiles.points()) {
    stamps.stamp(picture, light_of(still_state(view, cell)), cell, light_opacity);
  }
  for (const auto& [rect, colour] : route_strokes(route, {}, cell_pixels)) {
    const Rect inside = intersection(rect, {0, 0, picture.width(), picture.height()});
    for (int y = inside.y; y < inside.y + inside.height && !inside.empty(); ++y) {
      std::fill_n(&picture[{inside.x, y}], inside.width, colour);
    }
  }
  for (const Point cell : view.tiles.points()) {
    stamps.stamp(picture, look_of(still_state(view, cell)), cell, 1);
  }
  return picture;
}

}  // namespace rockfall::art
