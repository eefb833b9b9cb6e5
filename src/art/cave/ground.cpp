#include "art/cave/ground.hpp"

#include "art/cave/gloom.hpp"
#include "art/cave/things.hpp"

namespace rockfall::art {
namespace {

constexpr Vec towards_light{-0.4F, -0.92F};

// How far the strata are bent at the left edge of a column, in cells.
float sway_at(int column) {
  return (0.9F * wave(real(column) / 27)) + (0.3F * wave(real(column) / 9.4F)) +
         (real(column) / 22);
}

class CellPainter {
 public:
  CellPainter(const Materials& materials, const Grid<Tile>& tiles, Point cell, Image& image,
              Point corner)
      : materials_(materials),
        tiles_(tiles),
        image_(image),
        cell_(cell),
        corner_(corner),
        side_(materials.style.cell),
        texel_{wrapped(cell.x, materials.period.width) * side_,
               wrapped(cell.y, materials.period.height) * side_},
        ground_(ground_at(tiles, cell)) {}

  void paint() {
    lay_material();
    if (const Ornaments* ornaments = ornaments_here()) {
      stamp((*ornaments)[choice(ornament_kinds, cell_, 2)]);
    }
    if (is_soft(ground_)) {
      for (const Point way : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
        shape_quarter(way);
      }
    }
    add_gloom();
  }

 private:
  [[nodiscard]] Ground neighbour(Point step) const { return ground_at(tiles_, cell_ + step); }
  std::span<Colour> row(int y) {
    return {&image_[corner_ + Point{0, y}], static_cast<std::size_t>(side_)};
  }

  void lay_material() {
    switch (ground_) {
      case Ground::tunnel:
        copy(materials_.tunnel, texel_);
        break;
      case Ground::earth:
        lay_earth();
        break;
      case Ground::bricks:
        copy(materials_.bricks[choice(brick_patterns, cell_)], {});
        break;
      case Ground::steel:
        copy(materials_.steel, {});
        break;
      case Ground::bedrock:
        copy(materials_.bedrock, texel_);
        break;
    }
  }

  void copy(const Image& texture, Point from) {
    for (int y = 0; y < side_; ++y) {
      std::copy_n(&texture[from + Point{0, y}], side_, row(y).begin());
    }
  }

  void lay_earth() {
    for (int y = 0; y < side_; ++y) {
      const std::span<Colour> pixels = row(y);
      for (int x = 0; x < side_; ++x) {
        pixels[x] = earth_at({x, y});
      }
    }
  }

  // A whole clod takes the tint of the stratum that its middle lies in.
  [[nodiscard]] Colour earth_at(Point pixel) const {
    const Clod clod = materials_.clods[texel_ + pixel];
    const int level =
        static_cast<int>(level_ + (real(pixel.x + clod.to_middle_x) * level_slope_.x) +
                         (real(pixel.y + clod.to_middle_y) * level_slope_.y));
    const Colour tint = materials_.strata[static_cast<std::size_t>(level) % strata_levels];
    return blended_by(materials_.earth[texel_ + pixel], tint, tint.alpha);
  }

  [[nodiscard]] const Ornaments* ornaments_here() const {
    constexpr float fossil_share = 0.045F;
    constexpr float crystal_share = 0.05F;
    constexpr float growth_share = 0.3F;
    const float luck = chance(cell_, 1);
    if (!materials_.adorned) {
      return nullptr;
    }
    if (ground_ == Ground::earth) {
      return luck < fossil_share ? &materials_.fossils : nullptr;
    }
    if (ground_ == Ground::bedrock) {
      return luck < crystal_share ? &materials_.crystals : nullptr;
    }
    if (ground_ != Ground::tunnel) {
      return nullptr;
    }
    if (luck < growth_share && neighbour({0, 1}) == Ground::earth) {
      return &materials_.floor_growths;
    }
    const bool hangs = luck > 1 - growth_share && neighbour({0, -1}) == Ground::earth;
    return hangs ? &materials_.roof_growths : nullptr;
  }

  void stamp(const Image& ornament) {
    for (const Point pixel : ornament.points()) {
      Colour& colour = image_[corner_ + pixel];
      colour = blended_by(colour, ornament[pixel], ornament[pixel].alpha);
    }
  }

  // `way` leads from the middle of the cell to the quarter's corner.
  void shape_quarter(Point way) {
    constexpr float masonry_shadow = 0.3F;
    const Corner corner{ground_, neighbour({way.x, 0}), neighbour({0, way.y}), neighbour(way)};
    const Contour earth = Contour::of_earth(corner);
    const Contour masonry = Contour::of_masonry(corner);
    if (!earth.exists() && !masonry.exists()) {
      return;
    }
    const Size quarter{(side_ + (way.x > 0 ? 1 : 0)) / 2, (side_ + (way.y > 0 ? 1 : 0)) / 2};
    const Point first{way.x > 0 ? side_ - 1 : 0, way.y > 0 ? side_ - 1 : 0};
    const float pixel_size = 1 / real(side_);
    for (const Point step : Points(quarter)) {
      const Point pixel = first - Point{step.x * way.x, step.y * way.y};
      const Vec place = (vec_of(step) + Vec{0.5F, 0.5F}) * pixel_size;
      Colour& colour = image_[corner_ + pixel];
      if (earth.exists()) {
        colour = near_edge(colour, pixel, earth.clearance(place), way);
      }
      if (masonry.exists()) {
        const float nearness = ramp(masonry_shadow, 0, masonry.clearance(place).distance);
        colour = shaded(colour, 0.6F * nearness * nearness);
      }
    }
  }

  // `laid` is the cell's own material at this pixel.
  [[nodiscard]] Colour near_edge(Colour laid, Point pixel, const Clearance& clearance,
                                 Point way) const {
    constexpr float edge_reach = 0.44F;
    constexpr float raggedness = 0.15F / 255;
    constexpr float usual_bulge = 165;
    if (clearance.distance > edge_reach) {
      return laid;
    }
    const bool in_earth = ground_ == Ground::earth;
    const float side = in_earth ? 1 : -1;
    const float bulge = real(materials_.clods[texel_ + pixel].bulge) - usual_bulge;
    const float depth = (side * clearance.distance) + (raggedness * bulge);
    const Vec facing = Vec{clearance.away.x * real(way.x), clearance.away.y * real(way.y)} * side;
    const float light = dot(facing, towards_light);
    const float cover = ramp(-0.5F, 0.5F, depth * real(side_));
    const Colour earth = cover > 0 ? rimmed(in_earth ? laid : earth_at(pixel), depth, light) : laid;
    if (cover >= 1) {
      return earth;
    }
    const Colour wall = in_earth ? materials_.tunnel[texel_ + pixel] : laid;
    const float shadow_reach = 0.24F - (0.12F * light);
    return blended(shaded(wall, 0.7F * ramp(shadow_reach, 0, -depth)), earth, cover);
  }

  // A floor has a bright lip, and a roof is undercut. `light` is 1 where the edge faces the light.
  [[nodiscard]] Colour rimmed(Colour earth, float depth, float light) const {
    const Palette& palette = materials_.style.palette;
    if (light > 0) {
      const float lip = (0.6F * ramp(0.1F, 0.07F, depth)) + (0.3F * ramp(0.27F, 0, depth));
      return blended(earth, palette.rim, lip * light);
    }
    const float undercut = (0.55F * ramp(0.14F, 0.1F, depth)) + (0.4F * ramp(0.3F, 0, depth));
    return blended(earth, palette.earth.shade, undercut * -light);
  }

  void add_gloom() {
    const auto gloom_at = [&](Point step) {
      return ground_ == Ground::bedrock
                 ? gloom_outside(cell_ + step, tiles_.size())
                 : gloom_inside(cell_ + step, tiles_.size()) * materials_.style.palette.texture;
    };
    const Vec top{gloom_at({0, 0}), gloom_at({1, 0})};
    const Vec bottom{gloom_at({0, 1}), gloom_at({1, 1})};
    for (int y = 0; y < side_; ++y) {
      const Vec ends = top + ((bottom - top) * (real(y) / real(side_)));
      shade_row(row(y), ends.x, ends.y);
    }
  }

  const Materials& materials_;
  const Grid<Tile>& tiles_;
  Image& image_;
  Point cell_;
  Point corner_;
  int side_;
  Point texel_;  // Where the cell starts in the textures.
  Ground ground_;
  // Among the strata: the level of the cell's first pixel, and how it changes with each pixel.
  float level_ = ((real(cell_.y) + sway_at(cell_.x)) * levels_in_cell) + strata_levels;
  Vec level_slope_ =
      Vec{sway_at(cell_.x + 1) - sway_at(cell_.x), 1} * (levels_in_cell / real(side_));
};

}  // namespace

Ground ground_at(const Grid<Tile>& tiles, Point cell) {
  return tiles.contains(cell) ? ground_under(tiles[cell]) : Ground::bedrock;
}

void paint_ground(const Materials& materials, const Grid<Tile>& tiles, Point cell, Image& image,
                  Point corner) {
  CellPainter(materials, tiles, cell, image, corner).paint();
}

}  // namespace rockfall::art
