// Moves as they are watched: a replay, which can be held, sped up and moved about in, or "Show me".
#pragma once

#include <optional>

#include "activities/activity.hpp"
#include "activities/common/announcer.hpp"
#include "activities/common/playback.hpp"
#include "input/repeat.hpp"

namespace rockfall::app {

class Watch final : public Activity {
 public:
  // `par` is 0 unless the cave is one of the numbered puzzles.
  Watch(ActivityContext context, WatchMoves wanted, int par);

  void suspend() override;
  void uncover() override;
  void press(input::Source source, input::Action action) override;
  void pointer(const Pointer& pointer) override;
  void release(input::Source source) override;
  void advance(Duration elapsed, const Menu* menu) override;
  void draw(art::Canvas& canvas, const Menu* menu) override;
  [[nodiscard]] Prompt prompt() const override;

  [[nodiscard]] const play::Recording& recording() const { return wanted_.recording; }
  [[nodiscard]] const play::Timeline& timeline() const { return playback_.timeline(); }
  [[nodiscard]] bool of_player() const { return wanted_.of_player; }
  [[nodiscard]] bool demonstrating() const { return wanted_.demonstration.has_value(); }
  // In per cent.
  [[nodiscard]] int speed() const { return speed_; }
  [[nodiscard]] bool running() const { return !held_ && !timeline().at_end(); }

 private:
  void control_replay(input::Source source, input::Action action);
  void skip(Direction way);
  [[nodiscard]] PanelModel replay_panel() const;

  ActivityContext context_;
  WatchMoves wanted_;
  Playback playback_;
  Announcer announcer_;
  SlowMotion slow_motion_;
  input::Repeat repeat_;
  std::optional<input::Source> dragger_;  // The finger that is on the track.
  int par_;
  int speed_;
  bool held_ = false;
  bool overview_;
};

}  // namespace rockfall::app
