#include "art/cave/ground.hpp"

#include "art/cave/gloom.hpp"
#include "art/cave/things.hpp"

namespace rockfall::art {
namespace {

// How far the strata are bent at the left edge of a column, in cells.
float sway_at(int column) {
  return (0.9F * wave(real(column) / 27)) + (0.3F * wave(real(column) / 9.4F)) +
         (real(column) / 22);
}

Colour beside_masonry(Colour colour, float gap) {
  constexpr float shadow_reach = 0.3F;
  const float nearness = ramp(shadow_reach, 0, gap);
  return shaded(colour, 0.6F * nearness * nearness);
}

// Levels among the strata are counted in these parts, to keep to whole numbers.
constexpr int level_fineness = 4096;

int fine_levels(float cells) {
  return static_cast<int>(cells * levels_in_cell * level_fineness);
}

// The textures along one row of a cell's pixels, held close for the innermost loops.
struct MaterialRow {
  const Colour* earth;
  const Colour* tunnel;
  const Clod* clods;
  const Colour* strata;
  int level;
  Point level_slope;

  // A clod takes the tint of the stratum that its middle lies in.
  [[nodiscard]] Colour earth_at(int x) const {
    const auto fine = static_cast<std::uint32_t>(level + (x * level_slope.x) +
                                                 (clods[x].to_middle * level_slope.y));
    const Colour tint = strata[fine / level_fineness % strata_levels];
    return blended_by(earth[x], tint, tint.alpha);
  }
};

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

  PaintWork paint() {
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
    return work_;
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
      const MaterialRow material = material_row(y);
      int x = 0;
      for (Colour& pixel : row(y)) {
        pixel = material.earth_at(x++);
      }
    }
  }

  [[nodiscard]] MaterialRow material_row(int y) const {
    const Point first = texel_ + Point{0, y};
    return {&materials_.earth[first], &materials_.tunnel[first],     &materials_.clods[first],
            materials_.strata.data(), level_ + (y * level_slope_.y), level_slope_};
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
    const Corner corner{ground_, neighbour({way.x, 0}), neighbour({0, way.y}), neighbour(way)};
    const Contour earth = Contour::of_earth(corner);
    const Contour masonry = Contour::of_masonry(corner);
    if (!earth.exists() && !masonry.exists()) {
      return;
    }
    const Size quarter{(side_ + (way.x > 0 ? 1 : 0)) / 2, (side_ + (way.y > 0 ? 1 : 0)) / 2};
    const Point first{way.x > 0 ? side_ - 1 : 0, way.y > 0 ? side_ - 1 : 0};
    work_ += PaintWork{quarter.area()} * (earth.exists() ? 3 : 1);
    const float pixel_size = 1 / real(side_);
    for (int down = 0; down < quarter.height; ++down) {
      const int y = first.y - (down * way.y);
      const MaterialRow material = material_row(y);
      const std::span<Colour> pixels = row(y);
      for (int along = 0; along < quarter.width; ++along) {
        const int x = first.x - (along * way.x);
        const Vec place = (vec_of({along, down}) + Vec{0.5F, 0.5F}) * pixel_size;
        if (earth.exists()) {
          pixels[x] = near_edge(pixels[x], material, x, earth.clearance(place), way);
        }
        if (masonry.exists()) {
          pixels[x] = beside_masonry(pixels[x], masonry.clearance(place).distance);
        }
      }
    }
  }

  // `laid` is the colour of the cell's own material at this pixel.
  [[nodiscard]] Colour near_edge(Colour laid, const MaterialRow& material, int x,
                                 const Clearance& clearance, Point way) const {
    constexpr float edge_reach = 0.38F;
    constexpr float raggedness = 0.15F / 255;
    constexpr float usual_bulge = 165;
    if (clearance.distance > edge_reach) {
      return laid;
    }
    const bool in_earth = ground_ == Ground::earth;
    const float side = in_earth ? 1 : -1;
    const float bulge = real(material.clods[x].bulge) - usual_bulge;
    const float depth = (side * clearance.distance) + (raggedness * bulge);
    const Vec facing = Vec{clearance.away.x * real(way.x), clearance.away.y * real(way.y)} * side;
    const float light = dot(facing, towards_light);
    const float cover = ramp(-0.5F, 0.5F, depth * real(side_));
    const Colour earth =
        cover > 0 ? rimmed(in_earth ? laid : material.earth_at(x), depth, light) : laid;
    if (cover >= 1) {
      return earth;
    }
    const Colour wall = in_earth ? material.tunnel[x] : laid;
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
  PaintWork work_ = PaintWork{side_} * side_ * (ground_ == Ground::earth ? 3 : 2) / 4;
  // Among the strata: the level of the cell's first pixel, and how it changes with each pixel.
  int level_ = fine_levels(real(cell_.y) + sway_at(cell_.x));
  Point level_slope_{fine_levels(sway_at(cell_.x + 1) - sway_at(cell_.x)) / side_,
                     fine_levels(1) / side_};
};

}  // namespace

Ground ground_at(const Grid<Tile>& tiles, Point cell) {
  return tiles.contains(cell) ? ground_under(tiles[cell]) : Ground::bedrock;
}

PaintWork paint_ground(const Materials& materials, const Grid<Tile>& tiles, Point cell,
                       Image& image, Point corner) {
  return CellPainter(materials, tiles, cell, image, corner).paint();
}

}  // namespace rockfall::art
