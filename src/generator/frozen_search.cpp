#include "generator/frozen_search.hpp"

namespace rockfall::generator {
namespace {

// Changing anything in this file changes the caves. The solver has its own numbers, which may be
// the same as these but must not be shared with them.
constexpr solver::Nodes frozen_budget = 20'000;

constexpr solver::PassKind frozen_pass{.pace = solver::Pace::of_proof,
                                       .dirt = solver::Dirt::ignored,
                                       .if_won = solver::Verdict::proven,
                                       .if_exhausted = solver::Verdict::unknown};

constexpr solver::Tuning frozen_tuning{
    .cost_of_diamond = 60,
    .cost_of_buried_diamond = 100,
    .cost_of_buried_exit = 300,
    .settling_ticks = 32,
    .cost_of_visit = 2,
    .visit_counters = 8192,
    .ways = {Direction::none, Direction::down, Direction::up, Direction::left, Direction::right}};

}  // namespace

solver::Pass frozen_search(const Cave& candidate, solver::Nodes patience) {
  return {rules::start(candidate), frozen_pass, frozen_tuning, {frozen_budget, patience}};
}

}  // namespace rockfall::generator
