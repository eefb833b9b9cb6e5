// The one-colour signs on the editor's buttons.
#pragma once

#include <cstdint>

#include "art/ui/painter.hpp"

namespace rockfall::art {

// These are in the order of their drawings in signs.cpp, and `query` must stay last.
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

// `centre` and `side` are in units: see `unit_for`.
void draw_sign(Painter& painter, Sign sign, Vec centre, float side, Colour colour);

}  // namespace rockfall::art
