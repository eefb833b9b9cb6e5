// The numbers in the definition of a proof.
#pragma once

#include "rules/state.hpp"

namespace rockfall::solver {

inline constexpr Steps proof_gap = 12;    // The least time between moves, and before the first.
inline constexpr Steps proof_jitter = 3;  // How early or late each move may come.
inline constexpr Steps fast_gap = 6;      // The least time between the moves of any winning line.

// The last step on which a proof may win, as written: at two thirds of the clock from the start of
// a cave, and in time from any later position.
constexpr Steps proof_deadline(const rules::State& from) {
  return from.steps == 0 ? from.deadline * 2 / 3 : from.deadline;
}

}  // namespace rockfall::solver
