#include "art/cave/sprites/figure.hpp"

namespace rockfall::art {

Figure::Figure(const Style& style, int frame, float margin)
    : Sketch(style.cell, margin),
      palette(style.palette),
      phase(real(frame % figure_beats) / figure_beats),
      swing(wave(phase)),
      facing(static_cast<Direction>(frame / figure_beats % figure_facings)),
      stage(frame / figure_beats / figure_facings),
      style_(style) {}

void Figure::disc(Vec centre, float radius, Tones tones) {
  oval({centre, {radius, radius}}, tones);
}

void Figure::corners(std::initializer_list<Vec> points, Tones tones) {
  polygon(points, tones);
}

void Figure::line(std::initializer_list<Vec> points, float radius, Tones tones) {
  for (const Vec* to = points.begin() + 1; to < points.end(); ++to) {
    stroke({to[-1], *to, radius}, tones);
  }
}

void Figure::star(Vec centre, int points, float outer, float inner, Tones tones) {
  Shape rim;
  for (int i = 0; i < 2 * points; ++i) {
    rim.push_back(centre +
                  (heading((real(i) / real(2 * points)) - 0.25F) * (i % 2 == 0 ? outer : inner)));
  }
  shape(rim, tones);
}

void Figure::eye(Vec centre, float radius) {
  disc(centre, radius, flat(pure_white));
  disc(centre, 0.55F * radius, tone::ink);
}

void Figure::shine(Vec centre, float radius) {
  oval({centre, {radius, 0.7F * radius}}, flat(faded(pure_white, 0.85F)));
}

void Figure::face(float side) {
  const int quarters =
      is_straight(facing) ? static_cast<int>(facing) - static_cast<int>(Direction::up) : 0;
  place({.turns = real(quarters) / 4, .stretch = {side, 1}});
}

void Figure::behind(Image (*paint)(const Style&, int), float size, int frame) {
  Style scaled = style_;
  // An even difference in size keeps the two centred on each other.
  scaled.cell = std::max(1, style_.cell - (2 * nearest_whole(real(style_.cell) * (1 - size) / 2)));
  underlay(paint(scaled, frame));
}

void Figure::trim(Vec way) {
  for (const Point pixel : image().points()) {
    const float beyond = dot(place_of(pixel), way) * real(style_.cell);
    image()[pixel] = faded(image()[pixel], ramp(1, -1, beyond));
  }
}

Image Figure::outlined() {
  edge(palette);
  return finish();
}

Image Figure::glowing(Colour light) {
  edge(palette);
  halo({}, 0.68F, faded(light, 0.8F * palette.texture));
  return finish();
}

}  // namespace rockfall::art
