// Shares real time out into steps, so that the game runs at one speed on every display.
#pragma once

#include "cave/time.hpp"
#include "format/settings.hpp"

namespace rockfall::app {

class Pacer {
 public:
  void add(Duration elapsed) { owed_ += elapsed; }
  void spend(Duration lasted) { owed_ -= lasted; }

  // A step is taken half a step early, so that a 60 Hz display's jitter never gives one frame two
  // steps and the next none. A fresh press may bring it further forward, into the present frame;
  // the next step then waits the longer, so the pace is kept.
  [[nodiscard]] bool step_due(Duration early_by = {}) const {
    constexpr Duration half_a_step{step_length.thirds / 2};
    return owed_ >= half_a_step - early_by;
  }

 private:
  Duration owed_;
};

// Turns real time into the game's time. It carries what division leaves over, or short frames
// would run slower than long ones.
class SlowMotion {
 public:
  Duration slowed(Duration elapsed, int speed) {
    const std::int64_t total = (elapsed.thirds * speed) + left_over_;
    left_over_ = total % format::full_speed;
    return {total / format::full_speed};
  }

 private:
  std::int64_t left_over_ = 0;
};

}  // namespace rockfall::app
