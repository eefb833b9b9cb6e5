#include "art/cave/materials.hpp"

#include <utility>

#include "art/cave/gloom.hpp"
#include "art/cave/sprites/masonry.hpp"
#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

constexpr Size usual_period{6, 4};

// What a place in a field of packed stones is like.
struct Stone {
  Point which;
  Vec from_middle;
  float from_crack = 0;
};

// Packed stones: each place belongs to the nearest of some scattered middles.
class Stones {
 public:
  Stones(Size count, Size pixels)
      : count_(count),
        per_pixel_{real(count.width) / real(pixels.width),
                   real(count.height) / real(pixels.height)},
        middles_({count.width + 2, count.height + 2}) {
    constexpr float jitter = 0.42F;
    for (const Point slot : middles_.points()) {
      const Point which{slot.x % count.width, slot.y % count.height};
      middles_[slot] = vec_of(slot) + Vec{scatter(which, 1), scatter(which, 2)} * jitter;
    }
  }

  [[nodiscard]] Stone at(Point pixel) const {
    const Vec along{real(pixel.x) * per_pixel_.x, real(pixel.y) * per_pixel_.y};
    const Point corner{static_cast<int>(along.x), static_cast<int>(along.y)};
    const Vec place = along + Vec{0.5F, 0.5F};
    float nearest = 9;
    float second = 9;
    Point owner;
    for (int y = corner.y; y < corner.y + 3; ++y) {
      const std::span<const Vec, 3> row(&middles_[{corner.x, y}], 3);
      for (int i = 0; i < 3; ++i) {
        const Vec arm = place - row[i];
        const float squared = dot(arm, arm);
        if (squared < nearest) {
          second = std::exchange(nearest, squared);
          owner = {corner.x + i, y};
        } else if (squared < second) {
          second = squared;
        }
      }
    }
    return {stone_in(owner), place - middles_[owner], std::sqrt(second) - std::sqrt(nearest)};
  }

 private:
  [[nodiscard]] Point stone_in(Point slot) const {
    return {slot.x < count_.width ? slot.x : slot.x - count_.width,
            slot.y < count_.height ? slot.y : slot.y - count_.height};
  }

  Size count_;
  Vec per_pixel_;
  Grid<Vec> middles_;
};

// How much lighter or darker the bevelled edge of a stone is.
float bevel_of(const Stone& stone, float width) {
  return dot(stone.from_middle, towards_light) * ramp(width, width / 3, stone.from_crack);
}

void paint_earth(Materials& materials, Rect band) {
  constexpr int clods_across_cell = 3;
  constexpr float base = 0.66F;
  constexpr float variety = 0.075F;
  constexpr float relief = 0.3F;
  constexpr float crack_depth = 0.13F;
  constexpr float grain = 0.045F;

  constexpr int grains_in_cell = 32;
  const Palette& palette = materials.style.palette;
  const Size count{materials.period.width * clods_across_cell,
                   materials.period.height * clods_across_cell};
  const Stones clods(count, materials.earth.size());
  const float clod_pixels = real(materials.style.cell) / clods_across_cell;
  const int grain_size = std::max(1, materials.style.cell / grains_in_cell);
  for (const Point step : Points({band.width, band.height})) {
    const Point pixel{step.x, band.y + step.y};
    const Stone clod = clods.at(pixel);
    const float detail = (variety * scatter(clod.which)) + (relief * bevel_of(clod, 0.4F)) -
                         (crack_depth * ramp(0.12F, 0, clod.from_crack)) +
                         (grain * scatter({pixel.x / grain_size, pixel.y / grain_size}));
    materials.earth[pixel] = blended(palette.earth.shade, palette.earth.light,
                                     ramp(0, 1, base + (detail * palette.texture)));

    materials.clods[pixel] = {
        static_cast<std::uint8_t>(255 * ramp(0.55F, 0, dot(clod.from_middle, clod.from_middle))),
        static_cast<std::int8_t>(-clod.from_middle.y * clod_pixels)};
  }
}

void lay_strata(Materials& materials) {
  constexpr float strongest = 0.4F;
  constexpr std::array vein_levels{22, 71, 80, 139, 196, 203};
  constexpr float vein_fringe = 0.4F;
  const Palette& palette = materials.style.palette;
  for (int level = 0; level < strata_levels; ++level) {
    const float along = real(level) / strata_levels;
    const float band =
        (0.55F * wave(2 * along)) + (0.35F * wave(5 * along)) + (0.22F * wave(11 * along));
    materials.strata[level] =
        faded(band > 0 ? palette.strata.light : palette.strata.shade,
              strongest * palette.texture * smooth_ramp(0, 0.9F, std::abs(band)));
  }
  for (const int level : vein_levels) {
    for (int off = -1; off <= 1; ++off) {
      Colour& tint = materials.strata[level + off];
      tint = over(faded(palette.vein, off == 0 ? 1 : vein_fringe), tint);
    }
  }
}

// Small enough never to be taken for a boulder.
void strew_pebbles(Materials& materials) {
  constexpr int pebbles_in_cell = 1;
  constexpr float largest = 0.07F;
  const Palette& palette = materials.style.palette;
  const float scale = real(materials.style.cell);
  const Vec room =
      Vec{real(materials.period.width), real(materials.period.height)} - Vec{largest, largest} * 4;
  for (int i = 0; i < materials.period.area() * pebbles_in_cell; ++i) {
    const Point seed{i, 0};
    const Vec centre =
        Vec{room.x * chance(seed, 1), room.y * chance(seed, 2)} + Vec{largest, largest} * 2;
    const float radius = largest * between(0.3F, 1, chance(seed, 3) * chance(seed, 4));
    const Shape pebble =
        rotated(ellipse(centre, {radius * 1.3F, radius}), centre, scatter(seed, 5) / full_turn);
    const Colour colour = mix(palette.earth.light, palette.rim, chance(seed, 6) * 0.7F);
    fill(materials.earth, circle(centre + Vec{0.2F, 0.5F} * radius, radius * 1.2F), scale,
         faded(palette.earth.shade, 0.7F * palette.texture));
    fill(materials.earth, pebble, scale, faded(colour, palette.texture));
  }
}

// The tunnels' back wall and the bedrock are the same slabs, in different light.
void paint_slabs(Materials& materials, Rect band) {
  constexpr float base = 0.62F;
  constexpr float variety = 0.16F;
  constexpr float relief = 0.36F;
  constexpr float crack_depth = 0.26F;
  const Palette& palette = materials.style.palette;
  const Colour lit_bedrock =
      mix(palette.tunnel.light, palette.steel.light, 0.25F * palette.texture);
  const Stones slabs({materials.period.width + 1, 2 * materials.period.height},
                     materials.tunnel.size());
  for (const Point step : Points({band.width, band.height})) {
    const Point pixel{step.x, band.y + step.y};
    const Stone slab = slabs.at(pixel);
    const float tone = base + (variety * scatter(slab.which, 3)) +
                       (relief * bevel_of(slab, 0.25F)) -
                       (crack_depth * ramp(0.08F, 0, slab.from_crack));
    materials.tunnel[pixel] = blended(palette.tunnel.shade, palette.tunnel.light, ramp(0, 1, tone));
    materials.bedrock[pixel] = blended(palette.tunnel.shade, lit_bedrock, ramp(0.25F, 1, tone));
  }
}

// The pieces that follow the bands are each about a cell in size. Returns false if there is no
// such.
bool paint_small_piece(Materials& materials, int piece) {
  const Style& style = materials.style;
  const std::array ornaments{std::pair{&materials.fossils, &paint_fossil},
                             std::pair{&materials.floor_growths, &paint_floor_growth},
                             std::pair{&materials.roof_growths, &paint_roof_growth},
                             std::pair{&materials.crystals, &paint_bedrock_crystals}};
  const int ornament = piece - brick_patterns - 2;
  if (piece < brick_patterns) {
    const bool needs_variety = piece == 0 || materials.period.area() > 1;
    materials.bricks[piece] = needs_variety ? paint_bricks(style, piece) : materials.bricks[0];
  } else if (piece == brick_patterns) {
    materials.steel = paint_steel(style, 0);
  } else if (ornament < 0) {
    strew_pebbles(materials);
    lay_strata(materials);
  } else if (materials.adorned && ornament < ornament_kinds * std::ssize(ornaments)) {
    const auto [kinds, paint] = ornaments[ornament / ornament_kinds];
    (*kinds)[ornament % ornament_kinds] = paint(style, ornament % ornament_kinds);
  } else {
    return false;
  }
  return true;
}

}  // namespace

Size period_for(Size cave) {
  return {std::clamp(cave.width, 1, usual_period.width),
          std::clamp(cave.height, 1, usual_period.height)};
}

Materials blank_materials(const Style& style, Size cave) {
  constexpr int smallest_adorned = 18;
  const Size period = period_for(cave);
  const Size pixels{period.width * style.cell, period.height * style.cell};
  return {
      .style = style,
      .period = period,
      .earth = Image(pixels),
      .clods = Grid<Clod>(pixels),
      .tunnel = Image(pixels),
      .bedrock = Image(pixels),
      .adorned = style.cell >= smallest_adorned && period.area() > 1 && style.palette.texture >= 1};
}

void paint_materials(Materials& materials, PaintBudget& budget) {
  constexpr int pixels_in_band = 4'000;
  constexpr PaintWork work_of_band_pixel = 6;
  constexpr PaintWork work_of_piece_pixel = 4;
  const Size size = materials.earth.size();
  const int rows = std::max(1, pixels_in_band / size.width);
  const int bands = (size.height + rows - 1) / rows;
  while (!materials.finished && !budget.used_up()) {
    const int piece = materials.pieces_painted++;
    if (piece < bands) {
      const Rect band{0, piece * rows, size.width, std::min(rows, size.height - (piece * rows))};
      paint_earth(materials, band);
      paint_slabs(materials, band);
      budget.spend(work_of_band_pixel * band.width * band.height);
    } else {
      materials.finished = !paint_small_piece(materials, piece - bands);
      budget.spend(work_of_piece_pixel * materials.style.cell * materials.style.cell);
    }
  }
}

}  // namespace rockfall::art
