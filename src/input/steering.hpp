// Turns presses and releases of directions into one direction a step, with held repeat.
#pragma once

#include <cstdint>
#include <vector>

#include "cave/command.hpp"
#include "cave/geometry.hpp"
#include "cave/time.hpp"

namespace rockfall::input {

inline constexpr Duration repeat_interval = milliseconds(115);
// The wait before the first repeat, on a touch screen or a gamepad. A thumb lifts more slowly than
// a finger leaves a key.
inline constexpr Duration touch_repeat_delay = milliseconds(180);

enum class Device : std::uint8_t { keyboard, finger, gamepad };

// Whatever holds a direction down: one key, one finger, one stick.
struct Source {
  Device device = Device::keyboard;
  int id = 0;

  bool operator==(const Source&) const = default;
};

class Steering {
 public:
  // The move is remembered until a step takes it, however soon it is released.
  void press(Source source, Direction direction);
  // Moves are snaps while this is held. On a touch screen, a tap of it also makes the next move a
  // snap, so that one thumb is enough.
  void press_snap(Source source);
  void release(Source source);
  // Also forgets the moves that no step has taken.
  void release_all();
  // Forgets only those moves: what is held stays held.
  void forget_presses() { presses_.clear(); }
  // A held direction waits at least this long before it first repeats.
  void set_least_delay(Duration delay) { least_delay_ = delay; }

  // The move for a step that comes `elapsed` after the one before.
  Direction next(Duration elapsed);
  // The same for a classic cave. Its steps are slow frames, and a held direction acts in each.
  Command next_frame(Duration elapsed, bool diagonals);

  [[nodiscard]] bool has_fresh_press() const { return !presses_.empty(); }
  // The moves that no step has taken, oldest first.
  [[nodiscard]] std::vector<Direction> fresh_presses() const;
  // The direction that would repeat.
  [[nodiscard]] Direction held() const;
  [[nodiscard]] bool snapping() const { return snap_armed_ || !snap_sources_.empty(); }

 private:
  struct Hold {
    Source source;
    Direction direction = Direction::none;
    bool snap = false;
  };

  [[nodiscard]] bool is_held(Source source) const;
  Direction joined_with_held(Direction direction);

  std::vector<Hold> presses_;  // Oldest first.
  std::vector<Hold> holds_;    // The last is the newest, and wins.
  std::vector<Source> snap_sources_;
  bool snap_armed_ = false;
  Duration until_repeat_;
  Duration least_delay_;
};

}  // namespace rockfall::input
