// The small one-colour pictures on buttons and gauges.
#pragma once

#include <cstdint>

#include "art/image.hpp"
#include "cave/geometry.hpp"

namespace rockfall::art {

enum class Symbol : std::uint8_t {
  left,
  up,
  right,
  down,
  dot,
  pause,
  overview,
  hint,
  rewind,
  fast,
  snap,
  heart,
  tick,
  minus,
  plus,
  play,
  menu,
};

Symbol chevron_for(Direction way);

Image paint_symbol(Symbol symbol, int pixels, Colour colour);

}  // namespace rockfall::art
