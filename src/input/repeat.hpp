// Repeats a held direction outside play, as the system does for a held key: in menus, along a
// replay and for the editor's cursor.
#pragma once

#include "input/steering.hpp"

namespace rockfall::input {

class Repeat {
 public:
  void press(Source source, Direction direction, Duration least_delay) {
    source_ = source;
    direction_ = direction;
    until_repeat_ = least_delay > first_delay ? least_delay : first_delay;
  }
  void release(Source source) {
    if (source == source_) {
      stop();
    }
  }
  void stop() { direction_ = Direction::none; }
  [[nodiscard]] bool held() const { return direction_ != Direction::none; }

  // Gives at most one move, however long `elapsed` is.
  Direction advance(Duration elapsed) {
    until_repeat_ -= elapsed;
    if (until_repeat_ > Duration{}) {
      return Direction::none;
    }
    until_repeat_ = interval;
    return direction_;
  }

 private:
  static constexpr Duration first_delay = milliseconds(400);
  static constexpr Duration interval = milliseconds(120);

  Source source_;
  Direction direction_ = Direction::none;
  Duration until_repeat_;
};

}  // namespace rockfall::input
