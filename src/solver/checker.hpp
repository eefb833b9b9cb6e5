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
  too_close,  // Two moves are, or the first is to the start.
  does_not_win,
  too_slow,
  not_at_rest,  // In Dash, a move is made while the cave is in motion.
  fails_with_jitter,
};

// Checks the four rules of a proof, a few steps at a time.
class Checker {
 public:
  Checker(const rules::State& from, const Moves& moves);

  // Follows the moves for up to `steps` more steps. Gives nothing until the check is complete.
  std::optional<Flaw> run(Steps steps);
};

Flaw check_proof(const rules::State& from, const Moves& moves);
// Only that the moves win, and are `fast_gap` apart. The first may come at once.
Flaw check_fast(const rules::State& from, const Moves& moves);

}  // namespace rockfall::solver
