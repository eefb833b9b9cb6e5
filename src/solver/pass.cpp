#include "solver/pass.hpp"

#include <algorithm>
#include <utility>

#include "base/assert.hpp"

namespace rockfall::solver {

Pass::Pass(const rules::State& from, PassKind kind, const Tuning& tuning, PassLimits limits)
    : from_(from), kind_(kind), limits_(limits), search_(from, kind.pace(from), kind.dirt, tuning) {
  ROCKFALL_ASSERT(from.outcome == Outcome::playing);
}

Nodes Pass::run(Nodes slice) {
  Nodes used = 0;
  while (!finished_ && used < slice) {
    used += checker_ ? check(slice - used) : search();
  }
  return used;
}

Nodes Pass::search() {
  const bool has_stalled = limits_.patience > 0 && search_.stalled_for() > limits_.patience;
  if (search_.state() == Search::State::won) {
    take_win();
  } else if (search_.state() == Search::State::exhausted) {
    answer_.verdict = kind_.if_exhausted;
    answer_.loss = answer_.verdict == Verdict::lost ? Loss::every_way_fails : Loss::none;
    finished_ = true;
  } else if (answer_.nodes >= limits_.budget || has_stalled) {
    finished_ = true;
  } else {
    const Nodes spent = search_.expand();
    answer_.nodes += spent;
    return spent;
  }
  return 1;
}

void Pass::take_win() {
  if (kind_.if_won == Verdict::unknown) {
    finished_ = true;
    return;
  }
  unchecked_win_ = search_.moves();
  if (kind_.if_won == Verdict::proven) {
    checker_.emplace(from_, unchecked_win_);
  } else {
    finish_check(check_fast(from_, unchecked_win_));
  }
}

// A step of the checker is about as much work as a node, so it counts against the slice. It does
// not count against the budget.
Nodes Pass::check(Nodes slice) {
  constexpr Nodes steps_at_once = 64;
  const Nodes steps = std::min(slice, steps_at_once);
  if (const std::optional<Flaw> flaw = checker_->run(static_cast<Steps>(steps))) {
    finish_check(*flaw);
  }
  return steps;
}

void Pass::finish_check(Flaw flaw) {
  if (flaw == Flaw::none) {
    answer_.verdict = kind_.if_won;
    answer_.moves = std::move(unchecked_win_);
  }
  finished_ = true;
}

}  // namespace rockfall::solver
