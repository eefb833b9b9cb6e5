#include "editor/goal_search.hpp"

#include <utility>

#include "editor/sheet.hpp"

namespace rockfall::editor {
namespace {

constexpr int most_goal_searches = 6;
constexpr play::Effort effort_for_goal = 30'000;

// As in the campaign: 1.4 times the proof's time, and two seconds more.
int time_goal_for(Duration proof) {
  constexpr std::int64_t percent = 140;
  constexpr int spare_seconds = 2;
  const Duration allowed{proof.thirds * percent / 100};
  return static_cast<int>(units_covering(allowed, milliseconds(1'000))) + spare_seconds;
}

}  // namespace

GoalSearch::GoalSearch(const AnyCave& cave, const Moves& proof)
    : cave_(cave),
      start_(cave),
      found_{.seed = cave.seed()},
      most_(diamonds_on(start_.elements())) {
  tracer_.emplace(cave_, start_, proof);
}

bool GoalSearch::run(play::Effort slice) {
  if (tracer_ && tracer_->run(slice)) {
    take_win(*tracer_);
    tracer_.reset();
    start_next_search();
  } else if (search_ && search_->run(slice)) {
    const solver::Answer answer = std::exchange(search_, nullptr)->answer();
    if (answer.verdict == solver::Verdict::proven) {
      tracer_.emplace(cave_, start_, answer.moves);
    } else {
      start_next_search();
    }
  }
  return !tracer_ && !search_;
}

void GoalSearch::take_win(const RouteTracer& win) {
  if (!win.won()) {
    return;
  }
  const play::Timeline& played = win.timeline();
  Goals& goals = found_.goals;
  const int diamonds = played.game().status().diamonds;
  if (found_.richest.empty() || diamonds > goals.diamonds) {
    goals.diamonds = diamonds;
    found_.richest = played.moves();
  }
  const int seconds = time_goal_for(played.moment_at(played.position()).time);
  if (found_.quickest.empty() || seconds < goals.seconds) {
    goals.seconds = seconds;
    found_.quickest = played.moves();
  }
}

void GoalSearch::start_next_search() {
  const int held = found_.goals.diamonds;
  if (searches_++ == 0) {
    search_ = start_.search(play::Aim{.quickest = true, .effort = effort_for_goal});
    return;
  }
  if (wanted_ > held) {
    most_ = wanted_ - 1;
  }
  wanted_ = wanted_ == 0 ? most_ : (held + most_ + 1) / 2;
  if (wanted_ > held && searches_ <= most_goal_searches) {
    search_ = start_.search(play::Aim{.diamonds = wanted_, .effort = effort_for_goal});
  }
}

}  // namespace rockfall::editor
