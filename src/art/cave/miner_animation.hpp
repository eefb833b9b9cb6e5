// Decides what the miner is seen to be doing, from what has just happened to it.
#pragma once

#include "art/cave/sprites/miner.hpp"
#include "art/cave/things.hpp"
#include "cave/event.hpp"

namespace rockfall::art {

class MinerAnimation {
 public:
  // If there are several miners, only the events of the one at `lead` count.
  void note(const Event& event, Point lead);
  // Sets off on the spot, ahead of the step that will take the miner this way.
  void anticipate(Point way, const View& view);
  void advance(float seconds) { idle_ += seconds; }

  [[nodiscard]] Look look(const View& view) const;
  [[nodiscard]] bool faces_left() const { return faces_left_; }
  // The way that the miner is going, or nothing if it has stopped.
  [[nodiscard]] Vec travel(const View& view) const;

 private:
  void begin(Act act, Point way);
  [[nodiscard]] bool is_busy(const View& view) const;
  [[nodiscard]] Look playing(Act act, float loops) const;

  Act act_ = Act::stand;
  Point way_;
  float idle_ = 0;  // Seconds since the act began.
  bool faces_left_ = false;
  bool other_foot_ = false;
  bool pushing_ = false;
};

}  // namespace rockfall::art
