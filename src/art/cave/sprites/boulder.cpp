#include "art/cave/sprites/boulder.hpp"

#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

constexpr int sides = 9;
constexpr int faces = 11;
constexpr float boulder_radius = 0.505F;

// A direction in space; `out` is towards the player.
struct Normal {
  Vec across;
  float out = 0;
};

constexpr Normal towards_light{{-0.42F, -0.68F}, 0.6F};
constexpr Vec towards_floor{0.45F, 0.89F};

float alignment(const Normal& a, const Normal& b) {
  return dot(a.across, b.across) + (a.out * b.out);
}

Normal on_ball(Vec across) {
  return {across, std::sqrt(std::max(0.0F, 1 - dot(across, across)))};
}

// A ball with flats knocked off it.
class Rock {
 public:
  Rock(int kind, float turns) : kind_(kind), unturn_(heading(-turns)) {
    constexpr float golden_turn = 0.382F;
    for (int i = 0; i < sides; ++i) {
      const float angle = (real(i) + (0.3F * scatter({kind, i}, 1))) / sides;
      const float reach = boulder_radius * between(0.82F, 0.98F, chance({kind, i}, 2));
      sides_[i] = heading(angle + turns) * (1 / reach);
    }
    for (int i = 0; i < faces; ++i) {
      const float angle = (real(i) * golden_turn) + (0.07F * scatter({kind, i}, 3));
      const float tilt = std::sqrt((real(i) + chance({kind, i}, 4)) / faces);
      faces_[i] = on_ball(heading(angle + turns) * (0.97F * tilt));
    }
  }

  // 0 in the middle, and 1 on the outline.
  [[nodiscard]] float outwardness(Vec place) const {
    float most = length(place) / boulder_radius;
    for (const Vec side : sides_) {
      most = std::max(most, dot(place, side));
    }
    return most;
  }

  [[nodiscard]] Colour colour_at(Vec place, const Palette& palette) const {
    const Normal ball = on_ball(place * (1 / boulder_radius));
    const Normal* face = faces_.data();
    float best = -1;
    float second = -1;
    for (const Normal& candidate : faces_) {
      const float fit = alignment(candidate, ball);
      second = std::max(second, std::min(best, fit));
      face = fit > best ? &candidate : face;
      best = std::max(best, fit);
    }
    const float darkness = 0.22F * real(kind_) / boulder_kinds;
    const float worn_edge = ramp(0.022F, 0, best - second);
    const float light = between(alignment(*face, towards_light), alignment(ball, towards_light),
                                between(0.25F, 0.8F, worn_edge));
    const float tone = ramp(-0.2F, 1.02F, light) + (0.12F * worn_edge * light) +
                       (palette.texture * (blemish_at(turned(place, unturn_)) - darkness));
    const Colour stone = mix(palette.boulder.shade, palette.boulder.light, tone);
    const float bounce = ramp(0.6F, 1, dot(ball.across, towards_floor));
    return mix(stone, palette.earth.light,
               (0.3F * bounce) + (0.22F * palette.texture * chance({kind_, 0}, 5)));
  }

 private:
  // Pits and grain, which turn with the stone.
  [[nodiscard]] float blemish_at(Vec place) const {
    constexpr float pits_across = 5;
    constexpr float grains_across = 30;
    const Vec spot = place * pits_across;
    const Point pit{floored(spot.x), floored(spot.y)};
    const float size = chance(pit, kind_) - 0.68F;
    const float from_pit = length(spot - vec_of(pit) - Vec{0.5F, 0.5F});
    const Point grain{floored(place.x * grains_across), floored(place.y * grains_across)};
    return (0.025F * scatter(grain)) - (0.45F * crack_at(place)) -
           (0.2F * ramp(size + 0.04F, size - 0.06F, from_pit));
  }

  // Every other kind has a jagged crack, which narrows towards the middle.
  [[nodiscard]] float crack_at(Vec place) const {
    if (kind_ % 2 == 0 || place.x < 0) {
      return 0;
    }
    const float along = (place.x * 4.5F) + chance({kind_, 0});
    const float zigzag = 0.2F * std::abs(along - std::floor(along) - 0.5F);
    const float width = 0.012F + (0.09F * place.x);
    return ramp(width, width / 3, std::abs(place.y - zigzag));
  }

  int kind_;
  Vec unturn_;
  std::array<Vec, sides> sides_;
  std::array<Normal, faces> faces_;
};

}  // namespace

Image paint_boulder(const Style& style, int frame) {
  const Rock rock(frame / boulder_angles, real(frame % boulder_angles) / boulder_angles);
  Sketch sketch(style.cell, 0.05F);
  for (const Point pixel : sketch.image().points()) {
    const Vec place = sketch.place_of(pixel);
    const float cover = ((1 - rock.outwardness(place)) * boulder_radius * real(style.cell)) + 0.5F;
    if (cover > 0) {
      sketch.image()[pixel] = faded(rock.colour_at(place, style.palette), cover);
    }
  }
  sketch.outline();
  return sketch.finish();
}

}  // namespace rockfall::art
