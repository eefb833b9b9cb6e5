// The numbers in the definition of a proof under the classic rules.
#pragma once

#include "classic_solver/vocabulary.hpp"

namespace rockfall::classic_solver {

inline constexpr Milliseconds press_gap = 200;       // The least time between two presses.
inline constexpr Milliseconds shortest_frame = 100;  // No frame of a proof is shorter.

// The least that the clock may show when a proof wins: a third of its time for a proof from the
// start of a cave, and anything at all for one from a later position.
constexpr Milliseconds least_clock_for_proof(const State& from) {
  return from.frames == 0 ? (from.clock + 2) / 3 : 0;
}

}  // namespace rockfall::classic_solver
