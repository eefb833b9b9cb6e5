#include "editor/route_tracer.hpp"

#include <algorithm>
#include <utility>

#include "base/assert.hpp"
#include "cave/limits.hpp"

namespace rockfall::editor {

RouteTracer::RouteTracer(AnyCave cave, const play::Game& start, Moves moves)
    : timeline_(std::move(cave), start, std::move(moves)),
      starting_seconds_(start.status().seconds_left) {}

bool RouteTracer::run(play::Effort slice) {
  // A step costs about one unit of effort for each so many cells.
  constexpr int cells_per_effort = 1'000;
  const play::Effort cost_of_step = 1 + (timeline_.cave().size().area() / cells_per_effort);
  const play::Effort steps =
      std::clamp<play::Effort>(slice / cost_of_step, 1, limits::replay_steps);
  timeline_.seek(timeline_.position() + static_cast<Steps>(steps));
  return timeline_.at_end();
}

std::vector<Point> RouteTracer::route() const {
  const Point origin = timeline_.game().status().origin;
  std::vector<Point> route;
  for (Steps step = 0; step <= timeline_.position(); ++step) {
    const std::optional<Point> miner = timeline_.moment_at(step).miner;
    if (miner && (route.empty() || route.back() != *miner + origin)) {
      route.push_back(*miner + origin);
    }
  }
  return route;
}

int RouteTracer::seconds_taken() const {
  // The clock alone would not do, since in a classic cave the miner can gain time.
  const Duration played = timeline_.moment_at(timeline_.position()).time;
  const auto seconds_played = static_cast<int>(units_covering(played, milliseconds(1'000)));
  return std::max({seconds_played, starting_seconds_ - timeline_.game().status().seconds_left, 1});
}

// The clock is twice what the win took, plus time to look round, rounded up.
Suggestion RouteTracer::suggestion() const {
  constexpr int seconds_to_look = 15;
  constexpr int unit = 5;
  ROCKFALL_ASSERT(won());
  const int seconds = ((2 * seconds_taken()) + seconds_to_look + unit - 1) / unit * unit;
  return {timeline_.game().status().diamonds, std::min(seconds, limits::cave_seconds)};
}

}  // namespace rockfall::editor
