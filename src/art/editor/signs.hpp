// The one-colour signs on the editor's buttons.
#pragma once

#include <cstdint>

#include "art/ui/painter.hpp"

namespace rockfall::art {

// In the order of their drawings. `query` stays last.
enum class Sign : std::uint8_t {
  pencil,
  line,
  frame,
  block,
  bucket,
  spray,
  dropper,
  marquee,
  compass,
  undo,
  redo,
  sliders,
  zoom_in,
  zoom_out,
  fit,
  copy,
  scissors,
  clipboard,
  mirror,
  flip,
  cross,
  route,
  eye,
  dots,
  menu,
  play,
  tick,
  bolt,
  query,
};

// In units.
void draw_sign(Painter& painter, Sign sign, Vec centre, float side, Colour colour);

}  // namespace rockfall::art
