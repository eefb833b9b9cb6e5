#include "art/ui/hud_controls.hpp"

#include "art/maths.hpp"
#include "art/ui/boxes.hpp"

namespace rockfall::art {
namespace {

struct ButtonFace {
  Symbol symbol;
  std::string_view label;
};

ButtonFace face_of(Button button, const HudModel& model) {
  switch (button) {
    case Button::pause:
      return {Symbol::pause, "Pause"};
    case Button::overview:
      return {Symbol::overview, "Map"};
    case Button::hint:
      return {Symbol::hint, "Hint"};
    case Button::rewind:
      return {Symbol::rewind, model.moves ? "Undo" : "Rewind"};
    case Button::snap:
      return {Symbol::snap, "Snap"};
    case Button::fast:
      return {Symbol::fast, "Fast"};
    case Button::menu:
      return {Symbol::menu, "Menu"};
    case Button::slower:
      return {Symbol::minus, "Slower"};
    case Button::faster:
      return {Symbol::plus, "Faster"};
    case Button::play:
      break;
  }
  return model.replay_bar && model.replay_bar->running ? ButtonFace{Symbol::pause, "Pause"}
                                                       : ButtonFace{Symbol::play, "Play"};
}

void draw_face(Painter& painter, Box box, ButtonFace face, const ButtonState& state) {
  constexpr float unusable_strength = 0.35F;
  constexpr float side_of_symbol = 21;
  constexpr float label_size = 12;
  constexpr float label_height = 13;
  constexpr float face_inset = 3;
  const Theme& theme = painter.theme();
  const Colour usual = state.lit ? theme.on_accent : theme.text;
  const Colour ink = state.usable ? usual : mix(theme.raised, theme.muted, unusable_strength);
  Box rest = centred(box.centre() - Vec{0, 1}, box.width - (2 * face_inset),
                     side_of_symbol + label_height + 1);
  painter.label(face.label, cut_bottom(rest, label_height), {label_size, ink, Align::centre});
  painter.symbol(face.symbol, rest.centre(), side_of_symbol, ink);
  if (!state.key.empty()) {
    const Vec corner{box.right() - (painter.key_cap_width(state.key) / 2) + face_inset,
                     box.y + face_inset};
    painter.key_cap(state.key, corner, theme.muted, theme.panel);
  }
}

}  // namespace

void draw_buttons(Painter& painter, const Layout& layout, const HudModel& model) {
  for (const PlacedButton& placed : layout.buttons) {
    const Box box = painter.in_units(placed.box).grown(-1);
    const ButtonState& state = model.buttons[static_cast<std::size_t>(placed.button)];
    painter.plate(box, key_plate(painter.theme(), state.lit));
    if (placed.button != Button::overview || layout.small_map.empty()) {
      draw_face(painter, box, face_of(placed.button, model), state);
    }
  }
}

void draw_pad(Painter& painter, Box pixels, const HudModel& model) {
  constexpr float disc_inset = 8;
  const Theme& theme = painter.theme();
  const Box pad = painter.in_units(pixels);
  const float cell = pad.width / 3;
  const Box centre = centred(pad.centre(), cell - 2, cell - 2);
  painter.plate(pad.grown(-disc_inset), {theme.ground, pad.width / 2});
  for (const Direction way : straight_directions) {
    const Vec shift = vec_of(offset(way)) * cell;
    const Box key = centred(pad.centre() + shift, centre.width, centre.height);
    const bool held = model.pad_held == way;
    if (model.pad_hinted == way && !held) {
      // Ringed, so that it is not mistaken for a key that is held.
      constexpr float glow = 0.3F;
      constexpr float ring_width = 3;
      painter.plate(
          key, {mix(theme.raised, theme.accent, glow), corner_radius, theme.accent, ring_width});
    } else {
      painter.plate(key, key_plate(theme, held));
    }
    painter.symbol(chevron_for(way), key.centre() - Vec{0, 1}, cell / 2,
                   held ? theme.on_accent : theme.text);
  }
  painter.symbol(Symbol::dot, centre.centre(), model.pad_centre_held ? 2 * cell : cell,
                 model.pad_centre_held ? theme.accent : theme.line);
}

}  // namespace rockfall::art
