// What a game looks like at one moment, whichever engine runs it.
#pragma once

#include <cstdint>
#include <string_view>

#include "cave/geometry.hpp"
#include "cave/grid.hpp"
#include "cave/time.hpp"

namespace rockfall {

// The kinds of thing that a player can tell apart.
enum class Thing : std::uint8_t {
  space,
  dirt,
  wall,
  steel,
  exit,
  miner,
  boulder,
  diamond,
  firefly,
};

struct Tile {
  Thing thing = Thing::space;
  Direction facing = Direction::none;
  bool falling = false;

  bool operator==(const Tile&) const = default;
};

enum class Outcome : std::uint8_t { playing, won, dead, timeout };

constexpr std::string_view name_of(Outcome outcome) {
  constexpr std::array<std::string_view, 4> names{"playing", "won", "dead", "timeout"};
  return names[static_cast<std::size_t>(outcome)];
}

// What killed the miner, and where it is. Giving up names the miner itself.
struct Killer {
  Thing thing = Thing::space;
  Point at;

  bool operator==(const Killer&) const = default;
};

struct Status {
  Outcome outcome = Outcome::playing;
  Killer killer;  // Set once the outcome is `dead`.
  Point miner;
  Steps steps = 0;
  int diamonds = 0;
  int quota = 0;
  bool exit_open = false;
  int seconds_left = 0;  // Rounded up.
  int score = 0;         // With the time bonus, once won.
  int time_bonus = 0;

  bool operator==(const Status&) const = default;
};

struct View {
  // A dead miner stays where it died, and a winning one stands in the exit's cell.
  Grid<Tile> tiles;
  Status status;
  Duration tick;        // How long a falling thing takes to cross a cell.
  Duration miner_pace;  // The same for a walking miner.
  bool diamonds_crush = false;

  bool operator==(const View&) const = default;
};

}  // namespace rockfall
