#include "art/cave/ground.hpp"

#include "art/cave/things.hpp"

namespace rockfall::art {
namespace {

constexpr Vec towards_light{-0.4F, -0.92F};

// These two run for every pixel of the screen, so they do without `mix` and its checks. The share
// must be from 0 to 1.
Colour blended(Colour from, Colour to, float share) {
  const int part = static_cast<int>(share * 256);
  const auto channel = [part](int start, int end) {
    return static_cast<std::uint8_t>(start + (((end - start) * part) >> 8));
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          255};
}

Colour shaded(Colour colour, float share) {
  constexpr Colour gloom = rgb(0x08060F);
  return blended(colour, gloom, share);
}

// Broad patches of shade, which hide the textures' repeats and darken towards the cave's ends.
float gloom_inside(Point at, Size cave) {
  constexpr float patchiness = 0.045F;
  constexpr float vignette = 0.2F;
  const Vec place = vec_of(at);
  const float patches =
      2 + wave((place.x / 17) + (wave(place.y / 13) / 5)) + wave((place.y / 9) + (place.x / 23));
  const Vec outwards{(2 * place.x / real(cave.width)) - 1,
                     (1.6F * place.y / real(cave.height)) - 0.6F};
  return (patchiness * patches) + (vignette * dot(outwards, outwards) / 2);
}

// Bedrock is dark at the cave's edge, as if behind it, and fades into the distance.
float gloom_outside(Point at, Size cave) {
  constexpr float fade_cells = 11;
  const float gap = length(
      vec_of({at.x - std::clamp(at.x, 0, cave.width), at.y - std::clamp(at.y, 0, cave.height)}));
  return gap == 0 ? 0.85F : between(0.1F, 0.85F, smooth_ramp(0, fade_cells, gap));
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
    if (is_soft(ground_)) {
      for (const Point way : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
        paint_quarter(way);
      }
    } else if (ground_ == Ground::bedrock) {
      copy(materials_.tunnel, texel_);
    } else if (ground_ == Ground::steel) {
      copy(materials_.steel, {});
    } else {
      copy(materials_.bricks[choice(brick_patterns, cell_)], {});
    }
    add_gloom();
  }

 private:
  void copy(const Image& texture, Point from) {
    for (int y = 0; y < side_; ++y) {
      std::copy_n(&texture[from + Point{0, y}], side_, &image_[corner_ + Point{0, y}]);
    }
  }

  // `way` leads from the middle of the cell to the quarter's corner.
  void paint_quarter(Point way) {
    const Corner corner{ground_, ground_at(tiles_, cell_ + Point{way.x, 0}),
                        ground_at(tiles_, cell_ + Point{0, way.y}), ground_at(tiles_, cell_ + way)};
    const Contour earth = Contour::of_earth(corner);
    const Contour masonry = Contour::of_masonry(corner);
    const Image& plain = ground_ == Ground::earth ? materials_.earth : materials_.tunnel;
    const Size quarter{(side_ + (way.x > 0 ? 1 : 0)) / 2, (side_ + (way.y > 0 ? 1 : 0)) / 2};
    const Point first{way.x > 0 ? side_ - 1 : 0, way.y > 0 ? side_ - 1 : 0};
    const float pixel_size = 1 / real(side_);
    for (const Point step : Points(quarter)) {
      const Point pixel = first - Point{step.x * way.x, step.y * way.y};
      const Vec place = (vec_of(step) + Vec{0.5F, 0.5F}) * pixel_size;
      Colour colour = earth.exists() ? near_edge(texel_ + pixel, earth.clearance(place), way)
                                     : plain[texel_ + pixel];
      if (masonry.exists()) {
        const float nearness = ramp(0.3F, 0, masonry.clearance(place).distance);
        colour = shaded(colour, 0.6F * nearness * nearness);
      }
      image_[corner_ + pixel] = colour;
    }
  }

  [[nodiscard]] Colour near_edge(Point texel, const Clearance& clearance, Point way) const {
    constexpr float raggedness = 0.17F;
    constexpr float usual_bulge = 0.5F;
    const float side = ground_ == Ground::earth ? 1 : -1;
    const float bulge = (real(materials_.bulge[texel]) / 255) - usual_bulge;
    const float depth = (side * clearance.distance) + (raggedness * bulge);
    const Vec facing = Vec{clearance.away.x * real(way.x), clearance.away.y * real(way.y)} * side;
    const float light = dot(facing, towards_light);
    const float cover = (depth * real(side_)) + 0.5F;
    if (cover >= 1) {
      return earth_at(texel, depth, light);
    }
    const Colour tunnel = tunnel_at(texel, -depth, light);
    return cover <= 0 ? tunnel : blended(tunnel, earth_at(texel, depth, light), cover);
  }

  // A floor has a bright lip, and a roof is undercut. `light` is 1 where the edge faces the light.
  [[nodiscard]] Colour earth_at(Point texel, float depth, float light) const {
    const Palette& palette = materials_.style.palette;
    const Colour earth = materials_.earth[texel];
    if (light > 0) {
      const float lip = (0.55F * ramp(0.075F, 0.045F, depth)) + (0.25F * ramp(0.24F, 0, depth));
      return blended(earth, palette.rim, lip * light);
    }
    const float undercut = (0.6F * ramp(0.13F, 0.09F, depth)) + (0.4F * ramp(0.3F, 0, depth));
    return blended(earth, palette.earth.shade, undercut * -light);
  }

  [[nodiscard]] Colour tunnel_at(Point texel, float gap, float light) const {
    const float reach = 0.27F - (0.12F * light);
    return shaded(materials_.tunnel[texel], 0.75F * ramp(reach, 0, gap));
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
      const float slope = (ends.y - ends.x) / real(side_);
      float gloom = ends.x;
      for (Colour& pixel : std::span(&image_[corner_ + Point{0, y}], side_)) {
        pixel = shaded(pixel, gloom);
        gloom += slope;
      }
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
