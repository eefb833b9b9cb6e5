// The small one-colour signs on buttons and gauges.
#pragma once

#include <cstdint>

#include "art/image.hpp"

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
  snap,
  heart,
  tick,
  minus,
  plus,
  play,
  menu,
};

Image paint_symbol(Symbol symbol, int pixels, Colour colour);

}  // namespace rockfall::art
