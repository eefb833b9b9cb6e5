#include "play/loss_detector.hpp"

namespace rockfall::play {
namespace {

using solver::Loss;

bool reshapes_cave(EventKind kind) {
  return kind == EventKind::landed || kind == EventKind::pushed || kind == EventKind::blast;
}

}  // namespace

void LossDetector::start(const Game& game) {
  *this = {};
  search_due_ = game.status().steps > 0;
  argued_ = game.quick_loss();
}

void LossDetector::see(const Game& game, const Events& events) {
  bool changed = false;
  for (const Event& event : events) {
    search_due_ = search_due_ || reshapes_cave(event.kind);
    changed = changed || reshapes_cave(event.kind) || event.kind == EventKind::collected ||
              event.kind == EventKind::clock;
  }
  if (changed) {
    argued_ = game.quick_loss();
  }
}

void LossDetector::search(const Game& game, Effort slice) {
  if (!search_ && search_due_ && argued_ == Loss::none) {
    search_ = game.search(Purpose::warning);
    search_due_ = false;
  }
  if (!search_ || !search_->run(slice)) {
    return;
  }
  // A win withdraws an earlier verdict: a player who is faster than it assumed may have got out.
  if (search_->answer().verdict != solver::Verdict::unknown) {
    searched_ = search_->answer().loss;
  }
  search_.reset();
}

void LossDetector::learn(Loss loss) {
  searched_ = loss;
  search_.reset();
}

Loss LossDetector::loss() const {
  return argued_ != Loss::none ? argued_ : searched_;
}

}  // namespace rockfall::play
