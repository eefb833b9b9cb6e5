// The size, look and pressable parts of each control in a drawn menu but a tile. Lengths are in
// units.
#pragma once

#include <optional>

#include "art/ui/painter.hpp"
#include "menus/menu.hpp"

namespace rockfall::app {

// A number and a list have a key at each end of their value. A field is where text is typed.
enum class ControlPart : std::uint8_t { body, less, more, field };

struct ControlLayout {
  float height = 0;
  Box picture;
  Box label;
  Box note;
  Box widget;  // The switch, the value with its keys, the colour or the field.
  Box text;    // The room for a field's text.
};

// As it is shown: at its painted size, or smaller to fit.
Vec picture_size(const art::Painter& painter, const Picture& picture, float widest);

// The width at which the label needs no wrapping.
float natural_width(const art::Painter& painter, const Control& control);
// The parts are centred on the box's height, and `height` is what they need.
ControlLayout lay_out_control(const art::Painter& painter, const Control& control, Box box);
ControlPart part_at(const art::Painter& painter, const Control& control, Box box, Vec at);
// Nothing where the press would change nothing.
std::optional<Choice> choice_for(const Control& control, ControlPart part);

void draw_key_plate(art::Painter& painter, Box box, bool gold, bool focused);
// All but the picture and a field's text.
void draw_control(art::Painter& painter, const Control& control, Box box, bool focused);

}  // namespace rockfall::app
