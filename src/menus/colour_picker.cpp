#include "menus/colour_picker.hpp"

#include <algorithm>
#include <utility>

#include "art/maths.hpp"
#include "art/ui/boxes.hpp"
#include "menus/swatches.hpp"

namespace rockfall::app {
namespace {

constexpr float picker_padding = 8;
constexpr float picker_heading = 56;
constexpr float swatch_radius = 8;

// The hues run along the screen's longer side.
bool hues_run_across(Box screen) {
  return screen.width > screen.height;
}

Box box_of_swatches(Box screen) {
  constexpr float largest_swatch = 56;
  const bool across = hues_run_across(screen);
  const float columns = across ? swatch_hues : swatch_shades;
  const float rows = across ? swatch_shades : swatch_hues;
  Box room = screen.grown(-picker_padding - 4);
  art::cut_top(room, picker_heading);
  const float side = std::min({largest_swatch, room.width / columns, room.height / rows});
  return art::centred(room.centre(), side * columns, side * rows);
}

}  // namespace

Box box_of_swatch(int number, Box screen) {
  const Box all = box_of_swatches(screen);
  const float hue = art::real(number / swatch_shades);
  const float shade = art::real(number % swatch_shades);
  const bool across = hues_run_across(screen);
  const float side = (across ? all.width : all.height) / swatch_hues;
  return {all.x + (side * (across ? hue : shade)), all.y + (side * (across ? shade : hue)), side,
          side};
}

void draw_swatch(art::Painter& painter, Box box, int rgb) {
  painter.plate(box, {art::rgb(rgb), swatch_radius, painter.theme().line, 1});
}

ColourPicker::ColourPicker(Control control)
    : control_(std::move(control)), cursor_(nearest_swatch(control_.value)) {}

void ColourPicker::move(Direction direction, Box screen) {
  Point way = offset(direction);
  if (!hues_run_across(screen)) {
    std::swap(way.x, way.y);
  }
  const int hue = art::wrapped((cursor_ / swatch_shades) + way.x, swatch_hues);
  cursor_ = (hue * swatch_shades) + art::wrapped(cursor_ + way.y, swatch_shades);
}

Choice ColourPicker::choice() const {
  return {control_.id, swatch(cursor_)};
}

ColourPicker::Outcome ColourPicker::pointer(PointerPhase phase, Vec at, Box screen) {
  for (int number = 0; number < swatch_count; ++number) {
    cursor_ = box_of_swatch(number, screen).contains(at) ? number : cursor_;
  }
  const bool on_swatch = box_of_swatches(screen).contains(at);
  if (phase == PointerPhase::down) {
    pressed_ = true;
    pressed_on_swatch_ = on_swatch;
  } else if (phase != PointerPhase::move && std::exchange(pressed_, false) &&
             phase == PointerPhase::up && on_swatch == pressed_on_swatch_) {
    return on_swatch ? Outcome::picked : Outcome::cancelled;
  }
  return Outcome::open;
}

void ColourPicker::draw(art::Painter& painter) const {
  constexpr float dimming = 0.72F;
  constexpr float title_size = 22;
  constexpr float cancel_size = 18;
  constexpr float cancel_width = 92;
  constexpr float sample_width = 36;
  constexpr float spacing = 3;
  const art::Theme& theme = painter.theme();
  const Box screen = painter.screen();
  Box card = box_of_swatches(screen);
  card.y -= picker_heading;
  card.height += picker_heading;
  painter.fill(screen, faded(theme.ground, dimming));
  painter.plate(card.grown(picker_padding), {theme.panel, art::corner_radius, theme.line, 1});

  Box heading = art::inset(art::cut_top(card, art::smallest_target), spacing, 0);
  const Box cancel = art::cut_right(heading, cancel_width);
  painter.plate(cancel, art::key_plate(theme, false));
  painter.label("Cancel", cancel, {cancel_size, theme.text, art::Align::centre});
  // The present colour, and beside it the one that would take its place.
  for (const int rgb : {control_.value, swatch(cursor_)}) {
    draw_swatch(painter, art::inset(art::cut_left(heading, sample_width), 1, spacing * 2), rgb);
  }
  painter.label(control_.label, art::inset(heading, picker_padding, 0), {title_size, theme.accent});

  for (int number = 0; number < swatch_count; ++number) {
    draw_swatch(painter, box_of_swatch(number, screen).grown(-spacing), swatch(number));
  }
  painter.plate(
      box_of_swatch(cursor_, screen).grown(2),
      {.radius = swatch_radius + spacing + 2, .edge = theme.focus, .edge_width = spacing});
}

}  // namespace rockfall::app
