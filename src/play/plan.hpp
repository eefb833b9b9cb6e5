// Winning moves that are being followed, one step after another.
#pragma once

#include <utility>
#include <vector>

#include "cave/command.hpp"
#include "cave/time.hpp"
#include "play/hinted_move.hpp"

namespace rockfall::play {

class Plan {
 public:
  explicit Plan(Moves moves) : moves_(std::move(moves)) {}

  // The command for the next step. A finished plan stands still.
  [[nodiscard]] Command due() const { return finished() ? Command{} : moves_[next_]; }
  Command take();

  [[nodiscard]] bool finished() const { return next_ == moves_.size(); }
  [[nodiscard]] bool has_moved() const { return has_moved_; }
  // Up to `count` moves, for a miner who is now at `miner`.
  [[nodiscard]] std::vector<HintedMove> ahead(Point miner, std::size_t count) const;

 private:
  Moves moves_;
  std::size_t next_ = 0;
  Steps stood_ = 0;  // Since the last move.
  bool has_moved_ = false;
};

}  // namespace rockfall::play
