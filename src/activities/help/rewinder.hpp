// How far back a held rewind goes in each frame: gently at first, then faster.
#pragma once

#include "cave/time.hpp"
#include "input/steering.hpp"

namespace rockfall::app {

class Rewinder {
 public:
  // `step` is how long a step lasts going forward.
  Rewinder(input::Source source, Duration step) : source_(source), step_(step) {}

  // The steps to go back for this much real time.
  Steps advance(Duration elapsed);
  void release() { held_ = false; }

  [[nodiscard]] input::Source source() const { return source_; }
  // As a multiple of the forward pace, rounded up.
  [[nodiscard]] int speed() const;
  // Released, and far enough back for even a tap to have been of use.
  [[nodiscard]] bool finished() const;

 private:
  input::Source source_;
  Duration step_;
  bool held_ = true;
  Duration lasted_;
  Duration owed_;
  Steps gone_ = 0;
};

}  // namespace rockfall::app
