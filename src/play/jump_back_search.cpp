#include "play/jump_back_search.hpp"

#include <algorithm>

namespace rockfall::play {
namespace {

// About twenty positions are tried, so each is soon given up. Only a proof will
// do: the player is to go on from there at a human pace.
constexpr solver::Options probe_options{
    .budget = 8'000, .goal = solver::Goal::proof_only, .patience = 2'000};
constexpr Steps stride_growth = 4;

}  // namespace

JumpBackSearch::JumpBackSearch(const Attempt& attempt, const KnownWins& wins)
    : good_(wins.last_on_line(attempt)), bad_(attempt.steps() + (attempt.failed() ? 0 : 1)) {}

std::optional<Steps> JumpBackSearch::run(const Attempt& attempt, KnownWins& wins,
                                         solver::Nodes slice) {
  if (bad_ - good_ <= 1) {
    return good_;
  }
  if (!probe_) {
    probed_ = std::max(bad_ - stride_, (good_ + bad_) / 2);
    probe_.emplace(*attempt.game_at(probed_).solvable(), probe_options);
  }
  if (probe_->run(slice)) {
    if (probe_->answer().verdict == solver::Verdict::proven) {
      good_ = probed_;
      wins.add(attempt, good_, probe_->answer().moves);
    } else {
      bad_ = probed_;
      stride_ = std::min(stride_ * stride_growth, bad_);
    }
    probe_.reset();
  }
  return std::nullopt;
}

}  // namespace rockfall::play
