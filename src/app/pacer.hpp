// Shares real time out into steps, so that the game runs at one speed on every display.
#pragma once

#include "cave/time.hpp"

namespace rockfall::app {

class Pacer {
 public:
  void add(Duration elapsed) { owed_ += elapsed; }
  void spend(Duration lasted) { owed_ -= lasted; }

  // A step is taken half a step early, so that a 60 Hz display's jitter never gives one frame two
  // steps and the next none. A fresh press may bring it further forward, into the present frame;
  // the next step then waits the longer, so the pace is kept.
  [[nodiscard]] bool step_due(bool fresh_press) const {
    constexpr Duration half_a_step{step_length.thirds / 2};
    return owed_ >= (fresh_press ? half_a_step - step_length : half_a_step);
  }

 private:
  Duration owed_;
};

}  // namespace rockfall::app
