#include "art/cave/sprites/diamond.hpp"

#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

// A brilliant, from the side: a flat table, a wide girdle and a point.
constexpr float table = -0.35F;
constexpr float girdle = -0.1F;
constexpr Vec table_left{-0.25F, table};
constexpr Vec table_middle{0, table};
constexpr Vec table_right{0.25F, table};
constexpr Vec far_left{-0.44F, girdle};
constexpr Vec near_left{-0.17F, girdle};
constexpr Vec near_right{0.17F, girdle};
constexpr Vec far_right{0.44F, girdle};
constexpr Vec point{0, 0.45F};
constexpr std::array silhouette{table_left, table_right, far_right, point, far_left};

struct Facet {
  std::array<Vec, 3> corners;
  float top_light = 0;
  float bottom_light = 0;
};

constexpr std::array facets{Facet{{far_left, table_left, near_left}, 0.85F, 0.7F},
                            Facet{{table_left, table_middle, near_left}, 1, 0.92F},
                            Facet{{near_left, table_middle, near_right}, 0.68F, 0.88F},
                            Facet{{table_middle, table_right, near_right}, 0.9F, 0.62F},
                            Facet{{near_right, table_right, far_right}, 0.5F, 0.36F},
                            Facet{{far_left, near_left, point}, 0.3F, 0.52F},
                            Facet{{near_left, near_right, point}, 0.5F, 0.82F},
                            Facet{{near_right, far_right, point}, 0.04F, 0.3F}};

struct Gem {
  Colour deep;
  Colour body;
  Colour edge;
};

constexpr Gem ice{rgb(0x1458D8), rgb(0x2CDCF8), rgb(0x0A1C50)};
constexpr Gem hot{rgb(0xA80830), rgb(0xFF4A3C), rgb(0x40040E)};

Colour tone_of(const Gem& gem, float light) {
  return mix(mix(gem.deep, gem.body, 2 * light), pure_white, (2 * light) - 1);
}

void draw_gem(Sketch& sketch, const Gem& gem) {
  sketch.polygon(silhouette, flat(tone_of(gem, 0.7F)));
  for (const Facet& facet : facets) {
    sketch.polygon(facet.corners,
                   {tone_of(gem, facet.top_light), tone_of(gem, facet.bottom_light)});
  }
}

// A slanting band of light, `progress` of the way across.
void draw_sheen(Sketch& sketch, float progress) {
  constexpr Vec slant{0.85F, 0.5F};
  for (const Point pixel : sketch.image().points()) {
    Colour& colour = sketch.image()[pixel];
    const float off = dot(sketch.place_of(pixel), slant) - between(-0.55F, 0.5F, progress);
    colour = mix(colour, {255, 255, 255, colour.alpha}, 0.75F * ramp(0.14F, 0.06F, std::abs(off)));
  }
}

void draw_twinkle(Sketch& sketch, float size) {
  constexpr std::array ray{Vec{-0.3F, 0}, Vec{0, -0.04F}, Vec{0.3F, 0}, Vec{0, 0.04F}};
  for (const float turns : {0.0F, 0.25F}) {
    sketch.place({.shift = table_right, .turns = turns, .stretch = {size, size}});
    sketch.polygon(ray, flat(pure_white));
  }
}

}  // namespace

Image paint_diamond(const Style& style, int frame) {
  const float progress = real(frame) / diamond_frames;
  Sketch sketch(style.cell, 0.25F);
  draw_gem(sketch, ice);
  draw_sheen(sketch, progress);
  sketch.edge(style.palette, ice.edge);
  sketch.halo({}, 0.78F, faded(ice.body, style.palette.texture));
  if (frame > 0) {
    draw_twinkle(sketch, wave(progress / 2));
  }
  return sketch.finish();
}

Image paint_deadly_diamond(const Style& style, int /*frame*/) {
  constexpr std::array flame{Vec{-0.34F, girdle}, Vec{-0.3F, -0.75F}, Vec{-0.14F, -0.48F},
                             Vec{0, -0.98F},      Vec{0.14F, -0.48F}, Vec{0.3F, -0.75F},
                             Vec{0.34F, girdle}};
  constexpr Tones fire{rgb(0xFF7A20), rgb(0xFFF0A0)};
  Sketch sketch(style.cell, 0.5F);
  sketch.polygon(flame, fire);
  sketch.place({.stretch = {1, 1.12F}});
  draw_gem(sketch, hot);
  sketch.edge(style.palette, hot.edge);
  return sketch.finish();
}

}  // namespace rockfall::art
