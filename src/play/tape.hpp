// A recording with a playhead, which can be put at any step.
#pragma once

#include <vector>

#include "play/recording.hpp"

namespace rockfall::play {

class Tape {
 public:
  explicit Tape(Recording recording);

  // Plays a slice further in a game of its own, leaving checkpoints. Call it once a frame: the
  // length grows until the moves or the cave have ended.
  void read_ahead();
  // Not at the end. Returns how long the step lasted.
  Duration advance(Events& events);
  // To the nearest step that there is.
  void seek(Steps step);

  [[nodiscard]] const Recording& recording() const { return recording_; }
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] Steps position() const { return position_; }
  [[nodiscard]] Steps length() const { return static_cast<Steps>(times_.size()) - 1; }
  [[nodiscard]] bool at_end() const { return position_ == length(); }
  [[nodiscard]] Duration time_at(Steps step) const { return times_[step]; }

 private:
  Recording recording_;
  Steps gap_;  // Between checkpoints.
  Game game_;
  Game ahead_;
  std::vector<Game> checkpoints_;
  std::vector<Duration> times_{Duration{}};
  Steps position_ = 0;
};

}  // namespace rockfall::play
