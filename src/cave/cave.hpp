// A cave under the Rockfall or Dash rules, as a value.
#pragma once

#include <cstdint>
#include <string>

#include "cave/cell.hpp"

namespace rockfall {

// These differ in one way: the miner catches a falling diamond in Dash, and is crushed by it in
// Rockfall.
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
