#include "art/ui/marks.hpp"

#include "art/cave/picture.hpp"
#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

constexpr std::array mark_tones{
    Tones{rgb(0xFFF2A0), rgb(0xFF9C20)}, Tones{rgb(0xC8FAFF), rgb(0x20A8F0)},
    Tones{rgb(0xFFC0D8), rgb(0xF04888)}, Tones{rgb(0xC8FFB0), rgb(0x28B860)}};
constexpr Colour hollow_face = rgb(0x1A1626);
constexpr Colour missed_rim = rgb(0x8A80A4);

constexpr int star_corners = 10;
constexpr Vec star_middle{0, 0.04F};
constexpr std::array gem_outline{Vec{-0.28F, -0.38F}, Vec{0.28F, -0.38F}, Vec{0.5F, -0.1F},
                                 Vec{0, 0.48F}, Vec{-0.5F, -0.1F}};
constexpr Vec dial_middle{0, 0.08F};
constexpr Stroke flagpole{{-0.3F, -0.42F}, {-0.3F, 0.44F}, 0.06F};
constexpr std::array pennant{Vec{-0.3F, -0.48F}, Vec{0.54F, -0.12F}, Vec{-0.3F, 0.24F}};

// The corners are the points and the notches between them, clockwise from the top.
Vec star_corner(int corner, float size) {
  const float reach = corner % 2 == 0 ? 0.54F : 0.28F;
  return star_middle + (heading((real(corner) / star_corners) - 0.25F) * (reach * size));
}

// At a `size` below 1 it is the hollow inside a rim.
void draw_silhouette(Sketch& sketch, Mark mark, float size, Tones tones) {
  Shape outline;
  if (mark == Mark::cleared) {
    for (int corner = 0; corner < star_corners; ++corner) {
      outline.push_back(star_corner(corner, size * size));
    }
  } else if (mark == Mark::diamonds) {
    constexpr Vec middle{0, -0.04F};
    for (const Vec corner : gem_outline) {
      outline.push_back(middle + ((corner - middle) * size * size));
    }
  } else if (mark == Mark::par) {
    constexpr Vec middle{-0.06F, -0.12F};
    if (size == 1) {
      sketch.stroke(flagpole, flat(tones.light));
    }
    for (const Vec corner : pennant) {
      outline.push_back(middle + ((corner - middle) * size * size * size));
    }
  } else {
    if (size == 1) {
      sketch.stroke({{-0.1F, -0.44F}, {0.1F, -0.44F}, 0.065F}, flat(tones.light));
      sketch.stroke({{0, -0.44F}, dial_middle, 0.055F}, flat(tones.light));
      sketch.stroke({{0.33F, -0.27F}, dial_middle, 0.06F}, flat(tones.light));
    }
    outline = circle(dial_middle, 0.41F * size * std::sqrt(size));
  }
  sketch.shape(std::move(outline), tones);
}

void draw_hands(Sketch& sketch, Colour colour) {
  sketch.stroke({dial_middle, dial_middle + Vec{0, -0.19F}, 0.042F}, flat(colour));
  sketch.stroke({dial_middle, dial_middle + Vec{0.13F, 0.07F}, 0.042F}, flat(colour));
}

void draw_polish(Sketch& sketch, Mark mark, Tones tones) {
  const Tones gleam = flat(faded(pure_white, 0.55F));
  if (mark == Mark::cleared) {
    for (int point = 0; point < star_corners; point += 2) {
      sketch.shape({star_middle, star_corner(point, 1), star_corner(point + 1, 1)},
                   flat(faded(tones.shade, 0.55F)));
    }
  } else if (mark == Mark::diamonds) {
    constexpr Vec left_waist{-0.2F, -0.1F};
    constexpr Vec right_waist{0.2F, -0.1F};
    sketch.shape({left_waist, {0, gem_outline[0].y}, right_waist, gem_outline[3]}, gleam);
    sketch.shape({gem_outline[4], gem_outline[2], gem_outline[3]}, flat(faded(tones.shade, 0.4F)));
  } else if (mark == Mark::par) {
    sketch.shape({pennant[0], pennant[1], {pennant[0].x, pennant[1].y}}, gleam);
  } else {
    sketch.shape(circle(dial_middle, 0.29F), flat(pure_white));
    draw_hands(sketch, outline_ink);
  }
}

}  // namespace

Image paint_mark(Mark mark, MarkState state, int pixels, bool high_contrast) {
  constexpr float glow_reach = 0.85F;
  constexpr float hollow_size = 0.86F;
  const Tones tones = mark_tones[static_cast<std::size_t>(mark)];
  Sketch sketch(pixels, glow_reach - 0.5F);
  if (state == MarkState::earned) {
    draw_silhouette(sketch, mark, 1, tones);
    draw_polish(sketch, mark, tones);
  } else {
    const Colour usual =
        state == MarkState::open ? mix(tones.light, tones.shade, 0.5F) : missed_rim;
    const Colour rim = high_contrast ? pure_white : usual;
    draw_silhouette(sketch, mark, 1, flat(rim));
    draw_silhouette(sketch, mark, hollow_size, flat(high_contrast ? rgb(0) : hollow_face));
    if (mark == Mark::time) {
      draw_hands(sketch, rim);
    }
  }
  sketch.outline();
  if (state == MarkState::earned && !high_contrast) {
    sketch.halo({}, glow_reach, tones.shade);
  }
  return sketch.finish();
}

Image paint_badges(std::span<const Badge> badges, int pixels, bool high_contrast) {
  Image row({pixels * static_cast<int>(badges.size()), pixels});
  for (int i = 0; i < std::ssize(badges); ++i) {
    const int side = std::max(1, pixels * 4 / 5);
    stamp(row, paint_mark(badges[i].mark, badges[i].state, side, high_contrast), {i, 0}, pixels);
  }
  return row;
}

}  // namespace rockfall::art
