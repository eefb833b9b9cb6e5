#include "editor/quota_search.hpp"

#include <algorithm>
#include <utility>

namespace rockfall::editor {
namespace {

constexpr solver::Options quick_search{
    .budget = 12'000, .goal = solver::Goal::proof_only, .patience = 3'000};
constexpr int ample_seconds = 999;

// A player should be free to miss some of the diamonds.
int most_to_ask(const Cave& cave) {
  constexpr int one_spare_in = 5;
  const int diamonds = count_cells(cave.cells, is_diamond);
  return diamonds - (diamonds / one_spare_in);
}

// Each quota is a third less than the last, so that even a rich cave takes few searches. After 0
// comes -1, which ends them.
int next_to_ask(int quota) {
  return quota > 0 ? quota * 2 / 3 : -1;
}

}  // namespace

void QuotaSearch::start(solver::Loss loss, const Finding& finding) {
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
  try_quota(time_may_be_enough ? cave_.quota : most_to_ask(cave_));
}

void QuotaSearch::try_quota(int quota) {
  if (quota >= least_) {
    cave_.quota = quota;
    search_ = play::Game(cave_).search(quick_search);
  }
}

bool QuotaSearch::run(play::Effort slice) {
  if (proof_ && proof_->run(slice)) {
    suggestion_ = proof_->suggestion();
    proof_.reset();
  } else if (search_ && search_->run(slice)) {
    const solver::Answer answer = std::exchange(search_, nullptr)->answer();
    if (answer.verdict == solver::Verdict::proven) {
      proof_.emplace(cave_, play::Game(cave_), answer.moves);
    } else {
      try_quota(next_to_ask(cave_.quota));
    }
  }
  return !search_ && !proof_;
}

}  // namespace rockfall::editor
