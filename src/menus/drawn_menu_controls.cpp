#include "menus/drawn_menu_controls.hpp"

#include <algorithm>

#include "art/ui/boxes.hpp"
#include "menus/colour_picker.hpp"
#include "menus/field_rows.hpp"

namespace rockfall::app {
namespace {

using art::Align;
using art::Painter;
using art::smallest_target;
using art::Symbol;

constexpr float ring_width = 3;
constexpr float note_size = 14;
constexpr float value_size = 18;
constexpr float side_padding = 14;
constexpr float control_padding = 11;
constexpr float control_gap = 12;
constexpr float lowest_control = 52;
constexpr float switch_width = 52;
constexpr float switch_height = 30;
constexpr float narrowest_value = 52;
constexpr float field_width = 260;
constexpr float widest_picture = 200;
constexpr float colour_width = 104;
constexpr float well_margin = 6;
constexpr float well_padding = 8;
constexpr float rows_of_lines = 4;
constexpr float narrowest_words = 110;  // With less, the widget goes under the label.

float label_size(const Control& control) {
  constexpr float primary_size = 22;
  constexpr float compact_size = 18;
  constexpr float usual_size = 19;
  if (control.placement != Placement::row && !control.picture) {
    return compact_size;
  }
  return control.primary ? primary_size : usual_size;
}

bool has_keys(const Control& control) {
  return control.kind == ControlKind::number || control.kind == ControlKind::list;
}

float widget_width(const art::Font& font, const Control& control) {
  switch (control.kind) {
    case ControlKind::button:
      return 0;
    case ControlKind::toggle:
      return switch_width;
    case ControlKind::text:
    case ControlKind::lines:
      return field_width;
    case ControlKind::colour:
      return colour_width;
    case ControlKind::number:
    case ControlKind::list:
      break;
  }
  float widest = font.width(std::to_string(control.maximum), value_size);
  for (const std::string& option : control.options) {
    widest = std::max(widest, font.width(option, value_size));
  }
  return std::max(narrowest_value, widest + (control.typed ? 2 * well_padding : control_gap / 2)) +
         (2 * smallest_target);
}

std::string value_of(const Control& control) {
  if (control.kind == ControlKind::number) {
    return std::to_string(control.value);
  }
  const auto position = static_cast<std::size_t>(control.value);
  return position < control.options.size() ? control.options[position] : "";
}

void draw_switch(Painter& painter, Box widget, bool on) {
  constexpr float knob_margin = 4;
  constexpr float tick_side = 16;
  const art::Theme& theme = painter.theme();
  Box track = art::centred(widget.centre(), switch_width, switch_height);
  painter.plate(track, {on ? theme.accent : theme.ground, switch_height / 2,
                        on ? theme.accent : theme.line, 1});
  const Box knob = on ? art::cut_right(track, switch_height) : art::cut_left(track, switch_height);
  painter.plate(knob.grown(-knob_margin), {on ? theme.on_accent : theme.muted, switch_height / 2});
  if (on) {
    painter.symbol(Symbol::tick, knob.centre(), tick_side, theme.accent);
  }
}

void draw_stepper(Painter& painter, const Control& control, Box widget) {
  constexpr float key_margin = 6;
  constexpr float symbol_side = 18;
  const art::Theme& theme = painter.theme();
  const auto draw_key = [&](Box key, Symbol symbol, ControlPart part) {
    const bool usable = choice_for(control, part).has_value();
    painter.plate(key.grown(-key_margin), {theme.panel, art::corner_radius - key_margin + 2});
    painter.symbol(symbol, key.centre(), symbol_side,
                   usable ? theme.text : art::mix(theme.panel, theme.muted, 1.0F / 3));
  };
  const bool number = control.kind == ControlKind::number;
  draw_key(art::cut_left(widget, smallest_target), number ? Symbol::minus : Symbol::left,
           ControlPart::less);
  draw_key(art::cut_right(widget, smallest_target), number ? Symbol::plus : Symbol::right,
           ControlPart::more);
  if (!control.typed) {
    painter.label(value_of(control), widget, {value_size, theme.accent, Align::centre});
  }
}

// The sunken box in which a field's text stands.
Box well_of(const Control& control, Box widget) {
  return control.typed ? art::inset(widget, smallest_target - 2, well_margin)
                       : widget.grown(-well_margin);
}

}  // namespace

Vec picture_size(const Painter& painter, const Picture& picture, float widest) {
  if (!picture || picture->size().area() == 0) {
    return {};
  }
  const Box whole = painter.in_units(art::box_of({0, 0, picture->width(), picture->height()}));
  return Vec{whole.width, whole.height} * std::clamp(widest / whole.width, 0.0F, 1.0F);
}

float natural_width(const Painter& painter, const Control& control) {
  const float extras = picture_size(painter, control.picture, widest_picture).x +
                       widget_width(painter.font(), control);
  return painter.font().width(control.label, label_size(control)) + (2 * side_padding) + 1 +
         (extras > 0 ? extras + control_gap : 0);
}

ControlLayout lay_out_control(const Painter& painter, const Control& control, Box box) {
  ControlLayout layout;
  Box words = art::inset(box, control.placement == Placement::bar ? 2 : side_padding, 0);
  const Vec picture = picture_size(painter, control.picture, box.width / 3);
  if (picture.x > 0) {
    layout.picture = art::centred(art::cut_left(words, picture.x).centre(), picture.x, picture.y);
    art::cut_left(words, control_gap);
  }
  float below = 0;
  if (const float width = widget_width(painter.font(), control); width > 0) {
    // Keys have a margin of their own.
    words.width += control.kind == ControlKind::toggle ? 0 : side_padding - 2;
    const bool several_lines = control.kind == ControlKind::lines;
    if (several_lines ||
        (words.width - width < narrowest_words && control.kind != ControlKind::toggle)) {
      const float height =
          smallest_target + (several_lines ? (rows_of_lines - 1) * field_row_height : 0);
      below = height - control_padding + (several_lines ? well_margin : 0);
      layout.widget = {words.x - side_padding + 2, box.bottom() - height - 4,
                       words.width + side_padding - 2, height};
    } else {
      layout.widget = art::centred(art::cut_right(words, width).centre(), width, smallest_target);
      art::cut_right(words, control_gap / 2);
    }
  }
  if (control.is_field()) {
    layout.text = art::inset(well_of(control, layout.widget), well_padding, well_margin);
  }
  const float label = painter.paragraph_height(control.label, label_size(control), words.width);
  const float note = painter.paragraph_height(control.note, note_size, words.width);
  words.y = box.centre().y - ((label + note + below) / 2) - 1;
  layout.label = art::cut_top(words, label);
  layout.note = art::cut_top(words, note);
  layout.height =
      std::max(lowest_control, std::max(label + note + below, picture.y) + (2 * control_padding));
  return layout;
}

ControlPart part_at(const Painter& painter, const Control& control, Box box, Vec at) {
  Box widget = lay_out_control(painter, control, box).widget;
  if (has_keys(control) && art::cut_left(widget, smallest_target).contains(at)) {
    return ControlPart::less;
  }
  if (has_keys(control) && art::cut_right(widget, smallest_target).contains(at)) {
    return ControlPart::more;
  }
  return control.is_field() && widget.contains(at) ? ControlPart::field : ControlPart::body;
}

std::optional<Choice> choice_for(const Control& control, ControlPart part) {
  int value = control.value;
  if (control.kind == ControlKind::toggle) {
    value = value == 0 ? 1 : 0;
  } else if (control.kind == ControlKind::list || part == ControlPart::less ||
             part == ControlPart::more) {
    value = nudged(control, part == ControlPart::less ? -1 : 1).value_or(value);
  }
  if (value == control.value && control.kind != ControlKind::button) {
    return std::nullopt;
  }
  return Choice{control.id, value};
}

void draw_key_plate(Painter& painter, Box box, bool gold, bool focused) {
  constexpr float ring_reach = 5;
  const art::Theme& theme = painter.theme();
  if (focused) {
    painter.plate(
        box.grown(ring_reach),
        {.radius = art::corner_radius + ring_reach, .edge = theme.focus, .edge_width = ring_width});
  }
  painter.plate(box, art::key_plate(theme, gold));
}

void draw_control(Painter& painter, const Control& control, Box box, bool focused) {
  const art::Theme& theme = painter.theme();
  const ControlLayout layout = lay_out_control(painter, control, box);
  const bool button = control.kind == ControlKind::button;
  const bool gold = button && control.primary;
  const art::Colour ink = control.dimmed ? theme.muted : theme.text;
  const art::Colour note_ink = control.full ? theme.accent : theme.muted;
  draw_key_plate(painter, box, gold, focused);
  const Align align = button && layout.picture.empty() ? Align::centre : Align::left;
  painter.paragraph(control.label, layout.label,
                    {label_size(control), gold ? theme.on_accent : ink, align});
  painter.paragraph(control.note, layout.note,
                    {note_size, gold ? theme.on_accent : note_ink, align});
  if (control.is_field()) {
    painter.plate(well_of(control, layout.widget),
                  {theme.ground, art::corner_radius - well_margin, theme.line, 1});
  }
  if (control.kind == ControlKind::toggle) {
    draw_switch(painter, layout.widget, control.value != 0);
  } else if (control.kind == ControlKind::colour) {
    draw_swatch(painter, layout.widget.grown(-well_margin), control.value);
  } else if (has_keys(control)) {
    draw_stepper(painter, control, layout.widget);
  }
}

}  // namespace rockfall::app
