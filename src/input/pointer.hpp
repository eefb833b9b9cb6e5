// A finger or the mouse on the screen, as a host reports it.
#pragma once

#include <cstdint>

#include "base/pixels.hpp"

namespace rockfall {

enum class PointerPhase : std::uint8_t { down, move, up, cancel };

// A mouse also moves while it is up.
struct Pointer {
  int id = 0;
  PointerPhase phase = PointerPhase::down;
  Vec at;
  bool touch = false;
};

}  // namespace rockfall
