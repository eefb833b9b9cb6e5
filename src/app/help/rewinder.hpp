// How far back a held rewind goes in each frame: gently at first, then faster.
#pragma once

#include "cave/time.hpp"
#include "input/steering.hpp"

namespace rockfall::app {

class Rewinder {
 public:
  // `step` is how long a step lasts going forward.
  Rewinder(input::Holder holder, Duration step) : holder_(holder), step_(step) {}

  // The steps to go back for this much real time.
  Steps advance(Duration elapsed);
  void release() { held_ = false; }

  [[nodiscard]] input::Holder holder() const { return holder_; }
  // As a multiple of the forward pace, rounded up.
  [[nodiscard]] int speed() const;
  // Released, and far enough back for even a tap to have been of use.
  [[nodiscard]] bool finished() const;

 private:
  input::Holder holder_;
  Duration step_;
  bool held_ = true;
  Duration lasted_;
  Duration owed_;
  Steps gone_ = 0;
};

}  // namespace rockfall::app
