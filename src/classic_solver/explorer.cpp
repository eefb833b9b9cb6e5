#include "classic_solver/explorer.hpp"

#include <algorithm>

namespace rockfall::classic_solver {
namespace {

// These are in frames. Each run is longer than the one before by the length of the first.
constexpr Nodes first_run = 150'000;
constexpr Nodes between_reviews = 10'000;
constexpr Nodes longest_outing = 1'500;
constexpr Steps between_appraisals = 24;

constexpr int full_patience = 6;

}  // namespace

Explorer::Explorer(Tools& tools, Demands demands, const Route& guide, std::size_t most_bytes)
    : guide_(guide), most_bytes_(most_bytes), walker_(tools, demands) {
  restart();
}

void Explorer::restart() {
  constexpr int starting_details = 3;
  detail_ = restarts_ % starting_details;
  restart_due_ = now() + (first_run * ++restarts_);
  review_due_ = now() + between_reviews;
  size_at_review_ = 0;
  archive_.clear();
  walker_.trail = {.state = walker_.tools.from};
  runner_.begin({{.kind = Task::Kind::hatch}}, &guide_);
  is_out_ = true;
  outing_began_ = now();
  patience_ = full_patience;
  appraised_at_ = -1;
}

// When few new niches are being found, the ones that there are have been too coarse.
void Explorer::review_detail() {
  constexpr std::size_t few = 30;
  if (archive_.size() - size_at_review_ < few) {
    detail_ = std::min(detail_ + 1, finest_detail);
  }
  size_at_review_ = archive_.size();
  review_due_ = now() + between_reviews;
}

void Explorer::begin_outing() {
  if (now() >= review_due_) {
    review_detail();
  }
  foothold_ = archive_.choose();
  walker_.trail = foothold_.trail;
  outing_began_ = now();
  patience_ = full_patience;
  go_on();
}

void Explorer::go_on() {
  is_out_ = patience_ >= 0 && now() - outing_began_ < longest_outing;
  if (!is_out_) {
    return;
  }
  survey_.look();
  appraised_at_ = walker_.trail.frames();
  Planner(walker_, survey_, appraiser_, guide_, plan_).choose();
  runner_.begin(plan_, &guide_);
}

void Explorer::fall_back() {
  patience_ = archive_.empty() ? -1 : patience_ - 2;
  if (patience_ >= 0) {
    walker_.trail = foothold_.trail;
  }
  go_on();
}

// Offers the walker's position to the archive. Returns false if the outing should not go on from
// it.
bool Explorer::keep_position() {
  constexpr int setback = score_unit / 25;
  constexpr int bears_setbacks = 25;  // In percent. Some wins need a sacrifice.
  appraised_at_ = walker_.trail.frames();
  survey_.look();
  const Appraisal appraisal = appraiser_.appraise(detail_);
  if (appraisal.hopeless) {
    return false;
  }
  const bool is_first = archive_.empty();
  const bool is_sound = is_first || !walker_.is_cornered();
  if (is_sound && archive_.offer(appraisal)) {
    patience_ = full_patience;
  }
  if (!is_first && appraisal.promise < foothold_.promise - setback &&
      !walker_.tools.random.percent(bears_setbacks)) {
    return false;
  }
  if (is_sound) {
    foothold_.trail = walker_.trail;
    foothold_.promise = appraisal.promise;
  }
  return true;
}

void Explorer::take_stock() {
  if (walker_.trail.frames() != appraised_at_ && !keep_position()) {
    fall_back();
  } else if (runner_.finished()) {
    // Every outing must use up some of the budget, or the search might never end.
    if (--patience_ < 0 && now() == outing_began_) {
      runner_.begin({{.kind = Task::Kind::fidget, .count = 2}}, &guide_);
    } else {
      go_on();
    }
  }
}

Fate Explorer::step() {
  if (!is_out_ && archive_.empty()) {
    return Fate::failed;
  }
  if (archive_.bytes() > most_bytes_ || (!is_out_ && now() >= restart_due_)) {
    restart();
  } else if (!is_out_) {
    begin_outing();
  }
  runner_.step();
  const Fate fate = walker_.fate();
  if (fate == Fate::failed) {
    fall_back();
  } else if (fate == Fate::going &&
             (runner_.finished() || (!archive_.empty() && walker_.trail.frames() - appraised_at_ >=
                                                              between_appraisals))) {
    take_stock();
  }
  return fate == Fate::won ? fate : Fate::going;
}

}  // namespace rockfall::classic_solver
