// Lets a page ask for hints at the survey's mid-game positions.
#include <memory>

#include "solver/solver.hpp"
#include "survey/positions.hpp"

#define EXPORT(name) extern "C" __attribute__((export_name(name)))

namespace rockfall::bench {

using Positions = std::vector<survey::Position>;

// They last as long as the module.
EXPORT("positions") Positions* positions(int mode, int count) {
  return std::make_unique<Positions>(survey::sloppy_positions(arcade_modes[mode], count)).release();
}

EXPORT("hint") int hint(const Positions* positions, int index) {
  return static_cast<int>(solver::solve((*positions)[index].state, {solver::hint_budget}).verdict);
}

}  // namespace rockfall::bench
