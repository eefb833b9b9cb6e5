// Plays moves through a cave in slices, to learn whether they win and which way the miner goes.
#pragma once

#include <vector>

#include "editor/finding.hpp"
#include "play/timeline.hpp"

namespace rockfall::editor {

class RouteTracer {
 public:
  // `start` is the cave's game at step 0.
  RouteTracer(AnyCave cave, const play::Game& start, Moves moves);

  // Returns whether the moves or the cave have ended.
  bool run(play::Effort slice);

  [[nodiscard]] const play::Timeline& timeline() const { return timeline_; }
  [[nodiscard]] bool won() const { return timeline_.game().status().outcome == Outcome::won; }
  // The cells that the miner has gone through, as places in the whole map.
  [[nodiscard]] std::vector<Point> route() const;
  // The seconds that the moves have taken, at least 1. It rounds up, so that the moves meet a
  // time goal of this figure.
  [[nodiscard]] int seconds_taken() const;
  // A quota and a clock that these moves meet with time to spare. They must have won.
  [[nodiscard]] Suggestion suggestion() const;

 private:
  play::Timeline timeline_;
  int starting_seconds_;
};

}  // namespace rockfall::editor
