// One attempt at a cave, played a step at a time. Nothing here throws.
#pragma once

#include <cstdint>
#include <memory>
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
  bool give_up = false;
  bool fire = false;  // In a classic cave, acts on the next cell without moving there.
};

enum class Outcome : std::uint8_t { playing, won, dead, timeout };

struct Status {
  Outcome outcome = Outcome::playing;
  int miner_x = 0;  // From 0 at the left.
  int miner_y = 0;  // From 0 at the top.
  int steps = 0;
  int diamonds = 0;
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

  // Plays one step: a sixtieth of a second, or one frame of a classic cave. A game that has ended
  // stays as it is, but a classic cave runs on after a death.
  void advance(Command command = {});

  [[nodiscard]] Status status() const;
  // The rows as they are now, in the symbols of a BDCFF map.
  [[nodiscard]] std::vector<std::string> map() const;
  // Of the whole state. Equal on every platform, for the same cave and commands.
  [[nodiscard]] std::uint64_t hash() const;

 private:
  friend struct GameAccess;
  struct Data;
  std::unique_ptr<Data> data_;  // Never null.
};

}  // namespace rockfall::api
