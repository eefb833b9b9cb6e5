// Checks winning moves on the plain engine. It shares nothing with the search.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cave/command.hpp"
#include "rules/state.hpp"

namespace rockfall::solver {

enum class Flaw : std::uint8_t {
  none,
  not_a_move,  // A diagonal, fire, or giving up.
  too_close,   // Two moves are too close together, or the first comes too soon.
  does_not_win,
  too_slow,
  not_at_rest,  // In Dash, a move is made while the cave is in motion.
  fails_with_jitter,
};

// Checks the four rules of a proof, a few steps at a time.
//
// A proof of n moves has 7^n ways to jitter, which are far too many to play one by one. But most of
// them lead to the same few states, so the checker plays them all side by side, a step at a time,
// and merges the states that are equal.
class Checker {
 public:
  Checker(const rules::State& from, const Moves& moves);

  // Follows the moves for up to `steps` more steps: first as written, then again with every jitter
  // at once. Gives nothing until the check is complete.
  std::optional<Flaw> run(Steps steps);

 private:
  void step_as_written();
  void step_with_jitter();
  void branch(rules::State state, Command move);
  [[nodiscard]] bool at_rest_for_next_move();

  Moves moves_;
  Steps start_;
  Steps deadline_;
  std::optional<Flaw> flaw_;
  rules::State written_;

  // The different states that jitter can lead to. The jitters of two moves never overlap, so each
  // state is either still waiting to make the move that is due, or has just made it.
  std::vector<rules::State> waiting_;
  std::vector<rules::State> moved_;
  Steps due_ = 0;  // When that move is written, counted from the start.
  Events events_;
};

Flaw check_proof(const rules::State& from, const Moves& moves);
// Checks only that the moves win and are `fast_gap` apart. The first may come at once.
Flaw check_fast(const rules::State& from, const Moves& moves);

}  // namespace rockfall::solver
