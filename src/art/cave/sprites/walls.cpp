#include "art/cave/sprites/walls.hpp"

#include <utility>

#include "art/cave/sprites/diamond.hpp"
#include "art/cave/sprites/figure.hpp"
#include "art/cave/sprites/masonry.hpp"

namespace rockfall::art {
namespace {

// The corner that the slope faces is cut off, and its new edge catches the light.
Image cut_to_slope(Figure& slope, Colour edge) {
  const Vec cut = vec_of(offset(slope.facing));
  const Vec end{cut.x / 2, -cut.y / 2};
  slope.stroke({end, end * -1, 0.08F}, flat(edge));
  slope.trim(cut);
  return slope.outlined();
}

// A key and its door share a colour and a shape: round, square or pointed.
Tones tones_of_lock(int kind) {
  constexpr std::array colours{tone::red, tone::green, tone::blue};
  return colours[std::clamp(kind, 1, 3) - 1];
}

void draw_emblem(Figure& figure, Vec centre, float size, Tones tones) {
  if (figure.stage == 2) {
    figure.slab(Box{centre.x, centre.y}.grown(0.9F * size), 0, tones);
  } else if (figure.stage == 3) {
    figure.star(centre + Vec{0, 0.05F}, 3, 1.4F * size, 0.7F * size, tones);
  } else {
    figure.disc(centre, size, tones);
  }
}

}  // namespace

Image paint_wall_slope(const Style& style, int frame) {
  Figure slope(style, frame, 0);
  slope.behind(paint_bricks, 1);
  return cut_to_slope(slope, slope.palette.brick.light);
}

Image paint_steel_slope(const Style& style, int frame) {
  Figure slope(style, frame, 0);
  slope.behind(paint_steel, 1);
  return cut_to_slope(slope, slope.palette.steel.light);
}

Image paint_dirt_slope(const Style& style, int frame) {
  Figure slope(style, frame, 0);
  const Tones earth = slope.palette.earth;
  slope.slab({-0.5F, -0.5F, 1, 1}, 0, {earth.light, mix(earth.light, earth.shade, 0.5F)});
  for (const Point slot : Points({4, 4})) {
    const Vec jitter{scatter(slot), scatter(slot, 1)};
    slope.disc((vec_of(slot) * 0.25F) + (jitter * 0.07F) - Vec{0.375F, 0.375F}, 0.035F,
               flat(earth.shade));
  }
  return cut_to_slope(slope, slope.palette.rim);
}

// One dressed block with sharp corners, off which nothing rolls.
Image paint_square_wall(const Style& style, int frame) {
  Figure block(style, frame, 0);
  const Tones stone = block.palette.brick;
  block.slab({-0.5F, -0.5F, 1, 1}, 0, flat(mix(stone.shade, outline_ink, 0.65F)));
  float turns = 0;
  for (const float light : {1.0F, 0.45F, 0.1F, 0.7F}) {
    block.place({.turns = std::exchange(turns, turns + 0.25F)});
    block.corners({{-0.47F, -0.47F}, {0.47F, -0.47F}, {}},
                  flat(mix(stone.shade, stone.light, light)));
  }
  block.slab({-0.22F, -0.22F, 0.44F, 0.44F}, 0, flat(mix(stone.light, pure_white, 0.2F)));
  return block.finish();
}

Image paint_loose_wall(const Style& style, int frame) {
  Figure wall(style, frame, 0);
  for (const auto& [radius, tones] :
       {std::pair(0.13F, tone::white), std::pair(0.085F, tone::ink)}) {
    wall.line({{0.14F, -0.5F}, {-0.14F, -0.18F}, {0.16F, 0.12F}, {-0.06F, 0.5F}}, radius, tones);
  }
  wall.behind(paint_bricks, 1);
  return wall.finish();
}

Image paint_walled_treasure(const Style& style, int frame) {
  Figure niche(style, frame, 0);
  niche.behind(niche.stage == 0 ? paint_diamond : paint_door_key, 0.7F,
               niche.stage == 0 ? 0 : frame);
  niche.halo({}, 0.9F, outline_ink);
  return niche.finish();
}

Image paint_door(const Style& style, int frame) {
  Figure door(style, frame, 0);
  const Tones paint = tones_of_lock(door.stage);
  door.slab({-0.5F, -0.5F, 1, 1}, 0, tone::ink);
  door.slab({-0.47F, -0.47F, 0.94F, 0.94F}, 0.06F, paint);
  door.slab({-0.39F, -0.39F, 0.78F, 0.86F}, 0.04F,
            {mix(paint.shade, outline_ink, 0.35F), mix(paint.shade, outline_ink, 0.6F)});
  draw_emblem(door, {}, 0.29F, {pure_white, paint.light});
  door.disc({0, -0.02F}, 0.075F, tone::ink);
  door.stroke({{}, {0, 0.15F}, 0.04F}, tone::ink);
  return door.finish();
}

// It stands upright, where the key to the cages lies aslant.
Image paint_door_key(const Style& style, int frame) {
  constexpr Vec bow{0, -0.22F};
  Figure key(style, frame);
  const Tones metal = tones_of_lock(key.stage);
  key.place({.turns = 0.015F * key.swing});
  key.stroke({bow, {0, 0.42F}, 0.065F}, metal);
  for (const float y : {0.22F, 0.4F}) {
    key.stroke({{0, y}, {0.2F, y}, 0.05F}, metal);
  }
  draw_emblem(key, bow, 0.27F, {mix(metal.light, pure_white, 0.4F), metal.light});
  key.disc(bow + Vec{0, 0.02F}, 0.085F, tone::ink);
  return key.glowing(metal.shade);
}

}  // namespace rockfall::art
