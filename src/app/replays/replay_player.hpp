// A replay as it is watched: running or held, at some speed, and moved about in time.
#pragma once

#include "app/playing/banners.hpp"
#include "app/playing/pacer.hpp"
#include "art/cave/scene.hpp"
#include "art/ui/timeline.hpp"
#include "input/repeat.hpp"
#include "play/recording.hpp"
#include "play/timeline.hpp"
#include "sound/director.hpp"

namespace rockfall::app {

inline constexpr int slowest_replay = format::full_speed / 4;
inline constexpr int fastest_replay = format::full_speed * 4;

class ReplayPlayer {
 public:
  ReplayPlayer(play::Recording recording, art::Scene& scene, sound::Director& director);

  void press(input::Source source, input::Action action);
  void release(input::Source source);
  void release_all();
  // Goes to a share of the replay, from 0 to 1, and stays there until `source` is released.
  void drag(input::Source source, float share);
  // In the replay's time, which passes at `speed`.
  void advance(Duration elapsed);

  [[nodiscard]] const play::Timeline& tape() const { return tape_; }
  [[nodiscard]] const play::Recording& recording() const { return recording_; }
  // In per cent.
  [[nodiscard]] int speed() const { return speed_; }
  [[nodiscard]] bool running() const { return !held_ && !tape_.at_end(); }
  [[nodiscard]] bool dragged_by(input::Source source) const { return dragger_ == source; }
  [[nodiscard]] art::Timeline timeline() const;
  [[nodiscard]] Prompt prompt() const;

 private:
  void skip(Direction way);
  void seek(Steps step);

  play::Recording recording_;
  play::Timeline tape_;
  art::Scene& scene_;
  sound::Director& director_;
  Pacer pacer_;
  input::Repeat repeat_;
  std::optional<input::Source> dragger_;
  int speed_ = format::full_speed;
  bool held_ = false;
};

// Such as "Won, with 1,200 points".
std::string result_of(Outcome outcome, int score);

}  // namespace rockfall::app
