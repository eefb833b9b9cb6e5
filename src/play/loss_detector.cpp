#include "play/loss_detector.hpp"

#include "solver/quick_loss.hpp"

namespace rockfall::play {
namespace {

using solver::Loss;

// Enough to try every way round a small pocket.
constexpr solver::Options search_options{.budget = 3'000};

bool reshapes_cave(EventKind kind) {
  return kind == EventKind::landed || kind == EventKind::pushed || kind == EventKind::blast;
}

}  // namespace

void LossDetector::start(const Game& game) {
  *this = {};
  search_due_ = game.status().steps > 0;
  argue(game);
}

void LossDetector::see(const Game& game, const Events& events) {
  bool changed = false;
  for (const Event& event : events) {
    search_due_ = search_due_ || reshapes_cave(event.kind);
    changed = changed || reshapes_cave(event.kind) || event.kind == EventKind::collected ||
              event.kind == EventKind::clock;
  }
  if (changed) {
    argue(game);
  }
}

void LossDetector::search(const Game& game, solver::Nodes slice) {
  if (!search_ && search_due_ && argued_ == Loss::none && game.solvable() != nullptr) {
    search_.emplace(*game.solvable(), search_options);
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

void LossDetector::argue(const Game& game) {
  if (const rules::State* state = game.solvable()) {
    argued_ = solver::quick_loss_of(*state);
  }
}

}  // namespace rockfall::play
