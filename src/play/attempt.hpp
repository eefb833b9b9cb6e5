// One try at a cave: a timeline that grows by the player's commands, with its playhead at the end.
#pragma once

#include <utility>

#include "play/timeline.hpp"

namespace rockfall::play {

class Attempt : private Timeline {
 public:
  explicit Attempt(AnyCave cave) : Timeline(std::move(cave)) {}

  // Does nothing once the cave has ended.
  Duration advance(Command command, Events& events);
  using Timeline::rewind_to;

  using Timeline::cave;
  using Timeline::events_since;
  using Timeline::game;
  using Timeline::game_at;
  using Timeline::moment_at;
  using Timeline::moves;
  using Timeline::route;
  [[nodiscard]] Steps steps() const { return position(); }
  // The step of each move that took the miner somewhere.
  [[nodiscard]] std::vector<Steps> walks() const;
  [[nodiscard]] Outcome outcome() const { return game().status().outcome; }
  [[nodiscard]] bool failed() const;
};

}  // namespace rockfall::play
