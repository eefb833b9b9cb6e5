#include "editor/quota_search.hpp"

#include <algorithm>
#include <utility>

#include "editor/route_tracer.hpp"

namespace rockfall::editor {
namespace {

constexpr solver::Options quick_search{
    .budget = 12'000, .goal = solver::Goal::proof_only, .patience = 3'000};
constexpr int ample_seconds = 999;

// A player should be free to miss some.
int most_to_ask(const Cave& cave) {
  constexpr int one_spare_in = 5;
  const int diamonds = count_cells(cave.cells, is_diamond);
  return diamonds - (diamonds / one_spare_in);
}

// A third less, so that even a rich cave takes few searches. Below 0, there is none to try.
int next_to_ask(int quota) {
  return quota > 0 ? quota * 2 / 3 : -1;
}

}  // namespace

QuotaSearch::QuotaSearch(Cave cave, solver::Loss loss, const Finding& finding)
    : cave_(std::move(cave)) {
  if (loss == solver::Loss::no_exit || loss == solver::Loss::exit_sealed) {
    return;
  }
  const bool is_proven = finding.verdict == Verdict::proven;
  if (finding.suggestion) {
    least_ = is_proven ? finding.suggestion->quota + 1 : 1;
  }
  const bool time_may_be_enough =
      !is_proven && loss != solver::Loss::too_few_diamonds && cave_.quota > 0;
  cave_.seconds = std::max(cave_.seconds, ample_seconds);
  ask(time_may_be_enough ? cave_.quota : most_to_ask(cave_));
}

void QuotaSearch::ask(int quota) {
  solver_.reset();
  if (quota >= least_) {
    cave_.quota = quota;
    solver_.emplace(rules::start(cave_), quick_search);
  }
}

bool QuotaSearch::run(solver::Nodes slice) {
  if (solver_ && solver_->run(slice)) {
    if (solver_->answer().verdict == solver::Verdict::proven) {
      suggestion_ = walk_through(cave_, solver_->answer().moves, Verdict::proven).suggestion;
      solver_.reset();
    } else {
      ask(next_to_ask(cave_.quota));
    }
  }
  return !solver_;
}

}  // namespace rockfall::editor
