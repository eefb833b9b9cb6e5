// One hint: the search for it, its verdict, and the player following its moves.
#pragma once

#include <memory>
#include <optional>

#include "input/steering.hpp"
#include "play/known_wins.hpp"
#include "play/plan.hpp"

namespace rockfall::app {

class Hint {
 public:
  // The attempt must stand still while the hint is thinking.
  Hint(const play::Attempt& attempt, const play::KnownWins& wins);

  // Searches for one frame. A win is added to `wins`.
  void think(const play::Attempt& attempt, play::KnownWins& wins);
  // Whether the presses that no step has taken yet are the plan's next moves.
  [[nodiscard]] bool agrees_with(const input::Steering& steering) const;
  // The plan's next command; or nothing, if that is a move which the player has yet to ask for.
  // A direction alone is enough to ask for a snap, and either half of it for a diagonal.
  std::optional<Command> follow(input::Steering& steering);

  [[nodiscard]] bool thinking() const { return search_ != nullptr; }
  [[nodiscard]] solver::Verdict verdict() const { return verdict_; }
  [[nodiscard]] solver::Loss loss() const { return loss_; }
  // Null unless winning moves were found.
  [[nodiscard]] const play::Plan* plan() const { return plan_ ? &*plan_ : nullptr; }

 private:
  void take(const play::Attempt& attempt, const solver::Answer& answer);

  std::unique_ptr<play::Search> search_;
  solver::Verdict verdict_ = solver::Verdict::unknown;
  solver::Loss loss_ = solver::Loss::none;
  std::optional<play::Plan> plan_;
};

}  // namespace rockfall::app
