// Reads fingers and the mouse as steering: the d-pad, and taps, swipes and drags on the cave.
#pragma once

#include <optional>
#include <vector>

#include "input/pointer.hpp"
#include "input/steering.hpp"

namespace rockfall::input {

// Where things are on the screen.
struct TouchTargets {
  Box pad;  // Empty while no pad is shown.
  Box cave;
  Vec miner;
  float cell_size = 0;
  float pixel_ratio = 1;
  bool diagonals = false;  // The pad's corners steer too.
};

class Touch {
 public:
  // Presses and releases directions on `steering`. Returns true if the player asked to start
  // without moving, by touching the pad's centre or tapping the miner.
  bool handle(const Pointer& pointer, const TouchTargets& targets, Steering& steering);
  // If the pointer that was last handled ended a tap on the cave: how many cells from the miner.
  [[nodiscard]] std::optional<Point> tapped() const { return tapped_; }
  // The fingers that are down do nothing more until they have lifted.
  void release_all() { fingers_.clear(); }

  [[nodiscard]] Direction pad_direction() const;
  [[nodiscard]] bool pad_centre_held() const;

 private:
  struct Finger {
    int id = 0;
    bool on_pad = false;  // Decided as it lands, so the pad keeps a thumb that drifts off it.
    Vec anchor;           // Where a drag is measured from.
    Direction direction = Direction::none;
  };

  bool put_down(const Pointer& pointer, const TouchTargets& targets, Steering& steering);
  static void slide(Finger& finger, Vec to, const TouchTargets& targets, Steering& steering);
  static void steer(Finger& finger, Direction direction, Steering& steering);
  bool tap(const Finger& finger, const TouchTargets& targets, Steering& steering);

  std::vector<Finger> fingers_;
  std::optional<Point> tapped_;
};

}  // namespace rockfall::input
