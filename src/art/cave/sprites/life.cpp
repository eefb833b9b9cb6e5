#include "art/cave/sprites/life.hpp"

#include "art/cave/sprites/figure.hpp"

namespace rockfall::art {
namespace {

float phase_of(int frame) {
  return real(frame % life_beats) / life_beats;
}

// How far a place is inside a blob that fills its own cell and those of its like neighbours.
float depth_in_blob(Vec place, int like_neighbours) {
  constexpr float rounding = 0.42F;
  const Point way{place.x < 0 ? -1 : 1, place.y < 0 ? -1 : 1};
  const Vec gap{0.5F - std::abs(place.x), 0.5F - std::abs(place.y)};
  const bool beside = (like_neighbours & neighbour_bit({way.x, 0})) != 0;
  const bool upright = (like_neighbours & neighbour_bit({0, way.y})) != 0;
  if (beside && upright) {
    return (like_neighbours & neighbour_bit(way)) != 0 ? 1 : length(gap);
  }
  if (beside || upright) {
    return beside ? gap.y : gap.x;
  }
  return rounding - length({std::max(0.0F, rounding - gap.x), std::max(0.0F, rounding - gap.y)});
}

// A skin with an outline and a bright rim. `inset` says how far it lies inside the blob's edge.
template <typename Inset>
void draw_jelly(Sketch& sketch, const Style& style, int like_neighbours, Tones tones, Inset inset) {
  const float pixel_size = 1 / real(style.cell);
  const Colour body = mix(tones.shade, tones.light, 0.36F);
  for (const Point pixel : sketch.image().points()) {
    const Vec place = sketch.place_of(pixel);
    const float depth = depth_in_blob(place, like_neighbours) - inset(place);
    const Colour skin = mix(tones.light, body, smooth_ramp(0.05F, 0.24F, depth));
    const Colour inked = mix(outline_ink, skin, ramp(0, pixel_size, depth - 0.012F));
    sketch.image()[pixel] = faded(inked, ramp(-pixel_size, 0, depth));
  }
}

void draw_bubble(Sketch& sketch, Vec centre, float radius, Tones tones) {
  sketch.oval({centre, {radius, radius}}, flat(tones.light));
  sketch.oval({centre, Vec{radius, radius} * 0.72F}, {tones.shade, tones.light});
  sketch.oval({centre - (Vec{radius, radius} * 0.35F), Vec{radius, radius} * 0.28F},
              flat(pure_white));
}

// The seams lie midway between the middles of plates, which repeat with each cell.
float distance_from_seam(Vec place) {
  constexpr std::array middles{Vec{-0.24F, -0.2F}, Vec{0.27F, -0.02F}, Vec{-0.08F, 0.3F}};
  float nearest = 1;
  float second = 1;
  for (const Vec middle : middles) {
    const Vec gap = place - middle;
    const float away = length({gap.x - std::floor(gap.x + 0.5F), gap.y - std::floor(gap.y + 0.5F)});
    second = std::min(second, std::max(nearest, away));
    nearest = std::min(nearest, away);
  }
  return second - nearest;
}

constexpr Tones water_tones{rgb(0x88E0F8), rgb(0x084890)};

}  // namespace

Image paint_butterfly(const Style& style, int beat) {
  constexpr Tones wing{rgb(0xFF9CF0), rgb(0x9A48F0)};
  constexpr Tones spot{pure_white, rgb(0x7CEBFF)};
  constexpr Tones body{rgb(0x6A3C9C), rgb(0x2A1448)};
  constexpr std::array fore_wing{Vec{0.02F, -0.06F}, Vec{0.2F, -0.35F}, Vec{0.5F, -0.47F},
                                 Vec{0.5F, -0.2F},   Vec{0.36F, 0},     Vec{0.02F, 0.06F}};
  constexpr std::array hind_wing{Vec{0.02F, 0.04F}, Vec{0.28F, 0.07F}, Vec{0.4F, 0.24F},
                                 Vec{0.37F, 0.49F}, Vec{0.14F, 0.35F}};
  constexpr std::array gem{Vec{0.18F, -0.12F}, Vec{0.25F, -0.28F}, Vec{0.42F, -0.34F},
                           Vec{0.36F, -0.16F}};
  constexpr Oval hind_spot{{0.25F, 0.25F}, {0.065F, 0.08F}};
  constexpr Stroke feeler{{0.02F, -0.22F}, {0.1F, -0.44F}, 0.016F};
  const float spread = 0.8F + (0.2F * heading(phase_of(beat)).x);
  const Vec bob{0, 0.025F * wave(phase_of(beat))};
  Sketch sketch(style.cell, 0.2F);
  for (const float side : {-1.0F, 1.0F}) {
    sketch.place({.shift = bob, .stretch = {side * spread, 1}});
    sketch.polygon(hind_wing, {wing.shade, wing.light});
    sketch.polygon(fore_wing, wing);
    sketch.polygon(gem, spot);
    sketch.oval(hind_spot, spot);
    sketch.stroke(feeler, flat(wing.light));
  }
  sketch.place({.shift = bob});
  sketch.stroke({{0, -0.1F}, {0, 0.26F}, 0.055F}, body);
  sketch.oval({{0, -0.18F}, {0.085F, 0.08F}}, body);
  for (const float side : {-0.04F, 0.04F}) {
    sketch.oval({{side, -0.19F}, {0.025F, 0.03F}}, flat(pure_white));
  }
  sketch.edge(style.palette);
  sketch.halo({}, 0.7F, faded(wing.shade, 0.8F * style.palette.texture));
  return sketch.finish();
}

Image paint_amoeba(const Style& style, int frame) {
  const float phase = phase_of(frame);
  const int like_neighbours = frame / life_beats;
  const Tones tones = style.palette.amoeba;
  Sketch sketch(style.cell, 0);
  // The ripple repeats with each cell, so it runs unbroken round the blob.
  draw_jelly(sketch, style, like_neighbours, tones, [&](Vec place) {
    return 0.06F + (0.022F * (wave((2 * place.x) + phase) + wave((2 * place.y) - phase)));
  });
  sketch.place({.turns = chance({like_neighbours, 0})});
  draw_bubble(sketch, Vec{-0.1F, -0.08F} + (heading(phase) * 0.025F), 0.15F, tones);
  draw_bubble(sketch, {0.17F, 0.15F}, 0.075F + (0.02F * wave(phase)), tones);
  draw_bubble(sketch, {0.18F, -0.17F}, 0.045F - (0.015F * wave(phase)), tones);
  return sketch.finish();
}

Image paint_slime(const Style& style, int frame) {
  constexpr std::array drips{-0.27F, 0.02F, 0.28F};
  const float phase = phase_of(frame);
  const Tones tones = style.palette.slime;
  const Colour body = mix(tones.shade, tones.light, 0.42F);
  Sketch sketch(style.cell, 0);
  draw_jelly(sketch, style, frame / life_beats, tones, [&](Vec place) {
    return 0.03F + (0.02F * wave(place.x + phase)) + (0.3F * ramp(0, 0.3F, place.y));
  });
  for (const float x : drips) {
    const float end = 0.31F + (0.09F * wave(phase + (1.3F * x)));
    sketch.stroke({{x, 0}, {x, end}, 0.06F}, {body, tones.light});
    sketch.oval({{x, end}, {0.08F, 0.085F}}, {tones.light, body});
  }
  const float drift = 0.05F * wave(phase);
  sketch.stroke({{drift - 0.22F, -0.24F}, {drift + 0.05F, -0.24F}, 0.03F},
                flat(faded(pure_white, 0.75F)));
  sketch.stroke({{-drift, -0.1F}, {0.24F - drift, -0.1F}, 0.025F}, flat(tones.light));
  return sketch.finish();
}

// It has thorns where the first amoeba has ripples, and a star for a heart.
Image paint_second_amoeba(const Style& style, int frame) {
  constexpr Tones tones{rgb(0xFFA8E0), rgb(0x801870)};
  const float phase = phase_of(frame);
  Figure jelly(style, 0, 0);
  draw_jelly(jelly, style, frame / life_beats, tones, [&](Vec place) {
    return 0.07F * (std::abs(wave(1.5F * (place.x + 0.5F) + (phase / 2))) +
                    std::abs(wave(1.5F * (place.y + 0.5F) - (phase / 2))));
  });
  jelly.place({.turns = phase / 5});
  jelly.star({}, 5, 0.28F, 0.11F, {pure_white, tones.light});
  jelly.disc({}, 0.06F, flat(tones.shade));
  return jelly.finish();
}

// Plates of dark crust, with glowing seams between them.
Image paint_lava(const Style& style, int frame) {
  constexpr Tones molten{rgb(0xFFD040), rgb(0xF03000)};
  constexpr Tones crust{rgb(0xD83810), rgb(0x581018)};
  const float phase = phase_of(frame);
  Sketch sketch(style.cell, 0);
  draw_jelly(sketch, style, frame / life_beats, molten, [](Vec /*place*/) { return 0.01F; });
  for (const Point pixel : sketch.image().points()) {
    const Vec place = sketch.place_of(pixel);
    const float inland =
        std::min(distance_from_seam(place) + (0.025F * wave(phase + place.x + place.y)),
                 depth_in_blob(place, frame / life_beats) - 0.04F);
    Colour& colour = sketch.image()[pixel];
    const Colour plate = mix(crust.light, crust.shade, ramp(0.08F, 0.22F, inland));
    colour = over(faded(plate, ramp(0.04F, 0.09F, inland)), colour);
  }
  return sketch.finish();
}

Image paint_water(const Style& style, int frame) {
  constexpr int steps = 8;
  const float phase = phase_of(frame);
  Figure pool(style, 0, 0);
  draw_jelly(pool, style, frame / life_beats, water_tones, [](Vec /*place*/) { return 0.01F; });
  for (const float y : {-0.17F, 0.17F}) {
    const auto on_ripple = [&](int step) {
      const float x = between(-0.3F, 0.3F, real(step) / steps);
      return Vec{x + (y / 3), y + (0.05F * wave((2.2F * x) + phase + y))};
    };
    for (int step = 0; step < steps; ++step) {
      pool.stroke({on_ripple(step), on_ripple(step + 1), 0.035F},
                  flat(mix(water_tones.light, pure_white, 0.5F)));
    }
  }
  return pool.finish();
}

Image paint_welling_water(const Style& style, int eighths) {
  const float radius = between(0.24F, 0.5F, real(eighths) / 8);
  Sketch sketch(style.cell, 0);
  sketch.band(0, radius, 0.03F, mix(water_tones.shade, water_tones.light, 0.36F));
  sketch.band(radius - 0.04F, 0.05F, 0.03F, water_tones.light);
  sketch.band(radius / 3, 0.035F, 0.03F, water_tones.light);
  return sketch.finish();
}

Image paint_acid(const Style& style, int beat) {
  constexpr Tones acid{rgb(0xFAFF70), rgb(0xB09A08)};
  Sketch sketch(style.cell, 0.1F);
  sketch.slab({-0.47F, 0.1F, 0.94F, 0.37F}, 0.16F, acid);
  for (int i = 0; i < 3; ++i) {
    const float risen = phase_of(beat + (3 * i));
    const Vec centre{0.28F * real(i - 1), 0.14F - (0.56F * risen)};
    draw_bubble(sketch, centre, 0.05F + (0.1F * wave(risen / 2)), acid);
  }
  sketch.outline();
  sketch.halo({}, 0.6F, faded(acid.light, 0.5F * style.palette.texture));
  return sketch.finish();
}

}  // namespace rockfall::art
