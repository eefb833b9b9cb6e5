#include "play/jump_back_search.hpp"

#include <algorithm>

namespace rockfall::play {
namespace {

constexpr Steps stride_growth = 4;

}  // namespace

JumpBackSearch::JumpBackSearch(const Attempt& attempt, const KnownWins& wins)
    : good_(wins.last_on_proof(attempt)), bad_(attempt.steps() + (attempt.failed() ? 0 : 1)) {}

std::optional<Steps> JumpBackSearch::run(const Attempt& attempt, KnownWins& wins, Effort slice) {
  if (bad_ - good_ <= 1) {
    return good_;
  }
  if (!probe_) {
    probed_ = std::max(bad_ - stride_, (good_ + bad_) / 2);
    probe_ = wins.search(attempt, probed_, Purpose::jump_back);
  }
  if (probe_->run(slice)) {
    if (!probe_->answer().moves.empty()) {
      good_ = probed_;
      wins.add(attempt, good_, probe_->answer());
    } else {
      bad_ = probed_;
      stride_ = std::min(stride_ * stride_growth, bad_);
    }
    probe_.reset();
  }
  return std::nullopt;
}

}  // namespace rockfall::play
