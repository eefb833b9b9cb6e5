// Winning moves that a player follows one press after another.
#pragma once

#include <cstddef>
#include <vector>

#include "play/game.hpp"

namespace rockfall::play {

// One press of a hint.
struct HintedMove {
  Direction direction = Direction::none;
  bool snap = false;
  bool walks = true;        // It takes the miner into the next cell, as a snap does not.
  bool after_wait = false;  // The plan stands still first, for rocks or flies.

  bool operator==(const HintedMove&) const = default;
};

// A plan plays a little ahead of the player on a game of its own, to learn which commands need a
// press. One that only keeps up a push does not, and nor does one given before the miner appears.
class Plan {
 public:
  // The moves start from that game.
  Plan(Game from, Moves moves);

  // Whether the next step is one that the player must ask for.
  [[nodiscard]] bool awaits_press() const;
  // The command for the next step. A finished plan stands still.
  Command take();

  [[nodiscard]] bool has_moved() const { return has_moved_; }
  // The next presses: at least as many as a player can make ahead of time, if there are so many.
  // They end at a teleporter.
  [[nodiscard]] std::vector<HintedMove> ahead() const;

 private:
  struct Press {
    std::size_t step = 0;
    HintedMove move;
    bool jumps = false;  // Through a teleporter.
  };

  void look_ahead();

  Moves moves_;
  std::size_t next_ = 0;
  bool has_moved_ = false;
  std::vector<Press> presses_;  // Those between `next_` and `seen_`.
  Game scout_;                  // It has played `seen_` moves.
  std::size_t seen_ = 0;
  Duration stood_;  // How long the scout has stood still.
  Command effort_;  // The scout's last command, if that did not move the miner.
};

}  // namespace rockfall::play
