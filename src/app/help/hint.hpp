// One hint: the search for it, its verdict, and the player following its moves.
#pragma once

#include <optional>

#include "input/steering.hpp"
#include "play/known_wins.hpp"
#include "play/plan.hpp"
#include "solver/solver.hpp"

namespace rockfall::app {

class Hint {
 public:
  // The attempt's game must be solvable, and must stand still while the hint is thinking.
  Hint(const play::Attempt& attempt, const play::KnownWins& wins);

  // Searches for one frame. A proof is added to `wins`.
  void think(const play::Attempt& attempt, play::KnownWins& wins);

  // Whether the presses that no step has taken yet are the plan's next moves.
  [[nodiscard]] bool agrees_with(const input::Steering& steering) const;
  // The plan's next command; or nothing, if that is a move which the player has yet to ask for.
  std::optional<Command> follow(input::Steering& steering);

  [[nodiscard]] bool thinking() const { return search_ != nullptr; }
  [[nodiscard]] solver::Verdict verdict() const { return verdict_; }
  [[nodiscard]] solver::Loss loss() const { return loss_; }
  // Null unless winning moves were found.
  [[nodiscard]] const play::Plan* plan() const { return plan_ ? &*plan_ : nullptr; }

 private:
  std::unique_ptr<play::Search> search_;
  solver::Verdict verdict_ = solver::Verdict::unknown;
  solver::Loss loss_ = solver::Loss::none;
  std::optional<play::Plan> plan_;
};

}  // namespace rockfall::app
