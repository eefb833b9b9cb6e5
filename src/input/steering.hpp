// Turns presses and releases of directions into one direction a step, with held repeat.
#pragma once

#include <cstdint>
#include <vector>

#include "cave/geometry.hpp"
#include "cave/time.hpp"

namespace rockfall::input {

inline constexpr Duration repeat_interval = milliseconds(115);
inline constexpr Duration touch_repeat_delay =
    milliseconds(180);  // For a gamepad too: thumbs are slow.

enum class Device : std::uint8_t { keyboard, finger, gamepad };

// Whatever holds a direction down: one key, one finger, one stick.
struct Holder {
  Device device = Device::keyboard;
  int id = 0;

  bool operator==(const Holder&) const = default;
};

class Steering {
 public:
  // The move is remembered until a step takes it, however soon it is released.
  void press(Holder holder, Direction direction);
  void release(Holder holder);
  // Also forgets the moves that no step has taken.
  void release_all();
  // A held direction waits at least this long before it first repeats.
  void set_least_delay(Duration delay) { least_delay_ = delay; }

  // The move for a step that comes `elapsed` after the one before.
  Direction next(Duration elapsed);

  [[nodiscard]] bool has_fresh_press() const { return !presses_.empty(); }
  // The moves that no step has taken, oldest first.
  [[nodiscard]] std::vector<Direction> fresh_presses() const;
  // The direction that would repeat.
  [[nodiscard]] Direction held() const;

 private:
  struct Hold {
    Holder holder;
    Direction direction = Direction::none;
  };

  std::vector<Hold> presses_;  // Oldest first.
  std::vector<Hold> holds_;    // The last is the newest, and wins.
  Duration until_repeat_;
  Duration least_delay_;
};

}  // namespace rockfall::input
