// What a game looks like at one moment, whichever engine runs it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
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
  exit,  // Its stage is 1 if it is open whatever the quota.
  miner,
  boulder,
  diamond,
  firefly,
  // Only the classic rules have the rest.
  other_dirt,
  entrance,
  hatching,  // Stages 1 to 3.
  butterfly,
  amoeba,
  slime,
  magic_wall,     // Stage 1 while it mills.
  growing_wall,   // Faces right or down if it grows along one axis only.
  growing_steel,  // Faces as a growing wall does.
  doll,
  gravestone,
  explosion,    // Stages 1 to 5.
  new_diamond,  // Stages 1 to 5.
  new_boulder,  // Stages 1 to 4, as are the next three.
  new_steel,
  new_clock,
  bomb_blast,
  box,
  trapped_diamond,
  key,
  clock,
  sweet,
  acid,
  fly_switch,   // Stage 1 while the flies are reversed.
  wall_switch,  // Stage 1 while the growing walls are turned.
  bomb,
  lit_bomb,  // Stages 1 to 7.
  bubble,    // Stages 0 to 8, as it gathers itself to rise.
  spout,
  biter,
  biter_switch,  // Its stage is the biters' delay, from 0 to 3.
  loose_wall,
  second_amoeba,
  vapour,           // Stages 1 to 4.
  chasing_boulder,  // Stage 1 once it is awake.
  gravity_switch,   // It faces as gravity pulls, or is about to. Its stage is a `GravitySwitch`.
  pot,
  skeleton,
  nitro,  // Stage 1 when it is about to go off.
  ember_fly,
  moth,
  stonefly,
  dragonfly,
  door_key,  // Stages 1 to 3 are the three kinds, as for doors.
  door,
  nut,  // Stages 1 to 4 while it opens.
  mega_boulder,
  teleporter,
  replicator,  // It faces the way that its copies go. Stage 1 while it is on, as for the next.
  replicator_switch,
  lava,
  flying_boulder,
  flying_diamond,
  water,       // Stages 1 to 16 while it fills its cell.
  wall_slope,  // A slope faces the corner that is cut off.
  steel_slope,
  dirt_slope,
  square_wall,
  launcher,
  rocket,
  hammer,           // Stage 1 while it is at work.
  walled_treasure,  // Stage 0 hides a diamond, and stages 1 to 3 a key.
  ghost,
  dirt_ball,
  loose_dirt,
  belt,  // It faces the way that its top runs. Stage 1 while it is on, as for the next.
  belt_switch,
  belt_reverser,  // Stage 1 while the belts are reversed.
  cow,            // Stages 1 to 7 while it starves.
};

// The stages of a miner, and of a gravity switch.
enum class MinerLoad : std::uint8_t { nothing, bomb, launcher, pot, hammer };
enum class GravitySwitch : std::uint8_t { spent, armed, counting_down };

struct Tile {
  Thing thing = Thing::space;
  Direction facing = Direction::none;
  bool falling = false;
  std::uint8_t stage = 0;  // See `Thing`. A miner's stage is a `MinerLoad`.

  bool operator==(const Tile&) const = default;
};

enum class Outcome : std::uint8_t { playing, won, dead, timeout };

constexpr std::string_view name_of(Outcome outcome) {
  constexpr std::array<std::string_view, 4> names{"playing", "won", "dead", "timeout"};
  return names[static_cast<std::size_t>(outcome)];
}

// What killed the miner, and where it is. If the player gave up, it is the miner itself.
struct Killer {
  Thing thing = Thing::space;
  Point at;

  bool operator==(const Killer&) const = default;
};

// With this many seconds left, the clock is shown, heard and announced to be running out.
inline constexpr int warning_seconds = 10;

// What the miners of a classic cave have picked up, and keep until they use it.
struct Belongings {
  std::array<int, 3> keys{};
  int skeletons = 0;
  bool hammer = false;

  bool operator==(const Belongings&) const = default;
};

struct Status {
  Outcome outcome = Outcome::playing;
  Killer killer;            // Set once the outcome is `dead`.
  Point miner;              // If there are several miners, the one that leads.
  bool miner_gone = false;  // It is blown up, but a classic cave has yet to declare it dead.
  Steps steps = 0;
  int diamonds = 0;
  int quota = 0;
  bool exit_open = false;
  int seconds_left = 0;  // Rounded up.
  int score = 0;         // Once the cave is won, this includes the time bonus.
  int time_bonus = 0;
  Point origin;  // The top left of the view, in the map. A classic cave may show only a part.
  Direction gravity = Direction::down;
  Belongings belongings;

  bool operator==(const Status&) const = default;
};

// The colours that a cave's author chose, each as 0xRRGGBB.
struct Tint {
  std::uint32_t dirt = 0;
  std::uint32_t steel = 0;
  std::uint32_t brick = 0;
  std::optional<std::uint32_t> amoeba;
  std::optional<std::uint32_t> slime;

  bool operator==(const Tint&) const = default;
};

// A cave may wear the colours and music of one of the campaign's worlds, which count from 1.
inline constexpr int world_count = 7;

struct View {
  // A winning miner stands in the exit's cell. A dead one stays where it died, or is blown up.
  Grid<Tile> tiles;
  Status status;
  Duration tick;        // How long a falling thing takes to cross a cell.
  Duration miner_pace;  // How long a walking miner takes to cross a cell.
  bool diamonds_crush = false;
  std::optional<Tint> tint;
  int world = 0;  // With 0, the cave's number chooses its colours and music.

  bool operator==(const View&) const = default;
};

}  // namespace rockfall
