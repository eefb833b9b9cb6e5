#include "activities/common/ghost.hpp"

#include <utility>

#include "activities/common/result.hpp"

namespace rockfall::app {

Ghost::Ghost(AnyCave cave, Moves moves, bool move_for_move)
    : timeline_(std::move(cave), std::move(moves)) {
  if (move_for_move) {
    timeline_.read_to(puzzle_seconds * steps_per_second);
    route_ = timeline_.route();
  }
}

std::optional<Point> Ghost::cell_beside(const play::Attempt& attempt) {
  if (route_.empty()) {
    return timeline_.miner_at(attempt.steps());
  }
  const std::size_t moves = attempt.walks().size();
  return moves < route_.size() ? std::optional(route_[moves]) : std::nullopt;
}

std::string Ghost::verdict_on(const play::Attempt& win) {
  // A ghost from a link may be of any length, so it is not followed to its end.
  constexpr Steps furthest_look = 60 * steps_per_second;
  if (!route_.empty()) {
    return {};
  }
  const Duration own = win.moment_at(win.steps()).time;
  timeline_.read_to(win.steps() + furthest_look);
  const Steps last = timeline_.length();
  if (!timeline_.fully_read()) {
    return race_in_words(own, std::nullopt);
  }
  const bool it_wins = timeline_.game_at(last).status().outcome == Outcome::won;
  return it_wins ? race_in_words(own, timeline_.moment_at(last).time) : "";
}

}  // namespace rockfall::app
