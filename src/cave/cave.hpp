// A cave under the Rockfall or Dash rules, as a value.
#pragma once

#include <cstdint>
#include <string>

#include "cave/cell.hpp"

namespace rockfall {

// The one difference in play: a falling diamond is caught in Dash, and crushes in Rockfall.
enum class Rules : std::uint8_t { dash, rockfall };

// A playable cave holds exactly one miner, and nothing that is falling.
struct Cave {
  std::string name;
  Rules rules = Rules::dash;
  Cells cells;
  int quota = 0;
  int seconds = 0;
  int tick_ms = 0;

  bool operator==(const Cave&) const = default;
};

}  // namespace rockfall
