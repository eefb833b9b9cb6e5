#include "classic_solver/explorer.hpp"

#include <algorithm>

namespace rockfall::classic_solver {
namespace {

constexpr Steps frames_between_appraisals = 24;
constexpr int plans_without_success = 2;

}  // namespace

Explorer::Explorer(Tools& tools, Demands demands, const Route& guide, std::size_t most_bytes)
    : guide_(guide), most_bytes_(most_bytes), walker_(tools, demands) {
  restart();
}

void Explorer::restart() {
  constexpr Nodes first_run = 100'000;
  constexpr std::array<Style, 3> styles{{{3, false}, {2, true}, {2, false}}};
  style_ = styles[restarts_ % styles.size()];
  restart_due_ = walker_.tools.meter.spent() + (first_run * (1 + restarts_));
  ++restarts_;
  archive_.clear();
  walker_.trail = {.state = walker_.tools.from};
  runner_.begin({{.kind = Task::Kind::hatch}}, &guide_);
  is_out_ = true;
  patience_ = plans_without_success;
  appraised_at_ = -1;
}

void Explorer::begin_outing() {
  walker_.trail = archive_.choose();
  appraiser_.look();
  appraised_at_ = walker_.trail.frames();
  outing_began_ = walker_.tools.meter.spent();
  is_out_ = true;
  patience_ = plans_without_success;
  begin_plan();
}

void Explorer::begin_plan() {
  choose_plan(walker_, appraiser_, guide_, plan_);
  runner_.begin(plan_, &guide_);
}

void Explorer::take_stock(bool plan_is_over) {
  if (walker_.trail.frames() != appraised_at_) {
    appraised_at_ = walker_.trail.frames();
    appraiser_.look();
    const Appraisal appraisal = appraiser_.appraise(style_);
    if (appraisal.hopeless) {
      is_out_ = false;
      return;
    }
    if ((archive_.empty() || !walker_.is_cornered()) && archive_.offer(appraisal)) {
      patience_ = plans_without_success;
    }
  } else if (plan_is_over && walker_.tools.meter.spent() == outing_began_) {
    // Every outing must use up some of the budget, or the search might never end.
    runner_.begin({{.kind = Task::Kind::fidget, .count = 2}}, &guide_);
    return;
  }
  if (plan_is_over) {
    is_out_ = patience_-- > 0;
    if (is_out_) {
      begin_plan();
    }
  }
}

Fate Explorer::step() {
  if (!is_out_) {
    if (archive_.empty()) {
      return Fate::failed;
    }
    if (walker_.tools.meter.spent() >= restart_due_ || archive_.bytes() > most_bytes_) {
      restart();
    } else {
      begin_outing();
    }
  }
  runner_.step();
  const Fate fate = walker_.fate();
  if (fate == Fate::won) {
    return fate;
  }
  if (fate == Fate::failed) {
    is_out_ = false;
  } else if (runner_.finished() || (!archive_.empty() && walker_.trail.frames() - appraised_at_ >=
                                                             frames_between_appraisals)) {
    take_stock(runner_.finished());
  }
  return Fate::going;
}

}  // namespace rockfall::classic_solver
