// One attempt at a cave, played a step at a time. Nothing here throws.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <ratio>
#include <string>
#include <vector>

#include "rockfall/cave.hpp"

namespace rockfall::api {

// The diagonals count only in classic caves.
enum class Direction : std::uint8_t {
  none,
  left,
  up,
  right,
  down,
  up_left,
  up_right,
  down_right,
  down_left
};

// What the player does in one step.
struct Command {
  Direction direction = Direction::none;
  bool fire = false;  // In a classic cave, acts on the next cell without moving there.
  bool give_up = false;

  bool operator==(const Command&) const = default;
};

// In thirds of a millisecond, so that a step and a millisecond are both whole.
using Duration = std::chrono::duration<std::int64_t, std::ratio<1, 3000>>;

// All but `playing` are final, with one exception. A classic cave runs on after a death, so there
// `dead` may become `timeout`, or `playing` again if another miner hatches.
enum class Outcome : std::uint8_t { playing, won, dead, timeout };

struct Status {
  Outcome outcome = Outcome::playing;
  int miner_x = 0;  // From 0 at the left of the map.
  int miner_y = 0;  // From 0 at the top.
  int steps = 0;
  int diamonds = 0;
  int quota = 0;  // As `Cave::quota`, until a classic cave has counted its diamonds.
  bool exit_open = false;
  int seconds_left = 0;  // Rounded up.
  int score = 0;         // With the time bonus, once won.

  bool operator==(const Status&) const = default;
};

// A value: a copy plays on by itself, which is how to look ahead or go back.
class Game {
 public:
  explicit Game(const Cave& cave);
  Game(const Game& other);
  Game& operator=(const Game& other);
  ~Game();

  // Plays one step: a sixtieth of a second, or one frame of a classic cave. Returns how long to
  // wait before the next, to play in real time. A game whose outcome is final stays as it is.
  Duration advance(Command command = {});

  [[nodiscard]] Status status() const;
  // The rows as they are now, in the same symbols as `Cave::map`.
  [[nodiscard]] std::vector<std::string> map() const;
  // The name that BDCFF gives to each cell of the map, such as "KEY1", by row and then by column.
  // It tells apart the classic elements that the map shows as `_`.
  [[nodiscard]] std::vector<std::vector<std::string>> elements() const;
  // For comparing two plays of one cave: equal on every platform for the same commands, though a
  // later version may give other values. It is no key for positions. It covers the cells, the time
  // and the result so far, but not the cave's settings, nor a classic cave's luck, timers and
  // switches.
  [[nodiscard]] std::uint64_t hash() const;
  // Whether the solver knows this game's rules. Today it knows all of them.
  [[nodiscard]] bool solvable() const;

 private:
  friend struct GameAccess;
  struct Data;
  std::unique_ptr<Data> data_;  // Never null.
};

}  // namespace rockfall::api
