#include "art/ui/replay_bar.hpp"

#include <algorithm>

#include "art/ui/boxes.hpp"

namespace rockfall::art {
namespace {

constexpr float knob_side = 22;
constexpr float rail_height = 8;
constexpr float text_size = 18;

// In device pixels. The knob stays inside the track at both ends.
Box rail_of(const Layout& layout) {
  return centred(layout.track.centre(), layout.track.width - (knob_side * layout.unit),
                 rail_height * layout.unit);
}

}  // namespace

void draw_replay_bar(Painter& painter, const Layout& layout, const ReplayBar& bar) {
  const Theme& theme = painter.theme();
  const Box rail = painter.in_units(rail_of(layout));
  painter.progress(rail, bar.share, {theme.line, rail_height / 2}, theme.accent);
  const Vec knob{rail.x + (rail.width * bar.share), rail.centre().y};
  painter.plate(centred(knob, knob_side, knob_side), {theme.text, knob_side / 2});
  painter.label(bar.time, painter.in_units(layout.time), {text_size, theme.muted, Align::centre});
  painter.label(bar.speed, painter.in_units(layout.speed), {text_size, theme.text, Align::centre});
}

float share_at(const Layout& layout, float x) {
  const Box rail = rail_of(layout);
  return std::clamp((x - rail.x) / std::max(rail.width, 1.0F), 0.0F, 1.0F);
}

}  // namespace rockfall::art
