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
  quick_loss_ = game.quick_loss();
}

bool LossDetector::see(const Game& game, const Events& events) {
  bool changed = false;
  for (const Event& event : events) {
    search_due_ = search_due_ || reshapes_cave(event.kind);
    changed = changed || reshapes_cave(event.kind) || event.kind == EventKind::collected ||
              event.kind == EventKind::clock;
  }
  if (changed) {
    quick_loss_ = game.quick_loss();
  }
  return changed;
}

bool LossDetector::search(const Game& game, Effort slice) {
  if (!search_ && search_due_ && quick_loss_ == Loss::none) {
    search_ = game.search(Purpose::warning);
    search_due_ = false;
  }
  if (!search_ || !search_->run(slice)) {
    return search_ != nullptr;
  }
  // A win withdraws an earlier verdict: a player who is faster than it assumed may have got out.
  if (search_->answer().verdict != solver::Verdict::unknown) {
    searched_loss_ = search_->answer().loss;
  }
  search_.reset();
  return true;
}

void LossDetector::learn(Loss loss) {
  searched_loss_ = loss;
  search_.reset();
}

Loss LossDetector::loss() const {
  return quick_loss_ != Loss::none ? quick_loss_ : searched_loss_;
}

}  // namespace rockfall::play
