// A cave that a friend sent, and how their run of it ends, which only replaying it can tell.
#pragma once

#include <string>

#include "play/recording.hpp"
#include "play/timeline.hpp"

namespace rockfall::app {

class Challenge {
 public:
  explicit Challenge(play::Recording recording);

  // Replays a slice further, so that no frame waits for a huge cave.
  void work();
  [[nodiscard]] bool known() const { return known_; }

  [[nodiscard]] const play::Recording& recording() const { return recording_; }
  [[nodiscard]] bool has_run() const { return !recording().moves.empty(); }
  // The rest are for once the result is known.
  [[nodiscard]] Status status() const { return tape_.game().status(); }
  [[nodiscard]] Duration time() const { return tape_.moment_at(tape_.length()).time; }
  // Such as "Won with 312 points in 12.40 seconds".
  [[nodiscard]] std::string result() const;

 private:
  play::Recording recording_;
  play::Timeline tape_;
  bool known_ = false;
};

// Above 0 if the first is better, and 0 for a dead heat. A win counts first, then points, then
// fewer steps.
int compare_results(const Status& first, const Status& second);

}  // namespace rockfall::app
