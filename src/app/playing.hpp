// A run as it is played: waiting for the first move, stepping in time, and going on after an end.
#pragma once

#include "app/help_view.hpp"
#include "app/pacer.hpp"
#include "art/ui/banner.hpp"
#include "input/keys.hpp"
#include "input/steering.hpp"
#include "play/run.hpp"

namespace rockfall::app {

class Session;

class Playing {
 public:
  Playing(Session& session, play::Run run);

  // A fresh press: never a key's repeat.
  void press(input::Holder holder, input::Action action);
  // Every key and finger that lifts is reported here, whatever it pressed.
  void release(input::Holder holder) { steering_.release(holder); }
  // Presses one of the banner's actions. It may be rewind, which lasts until `holder` is released.
  void choose(input::Holder holder, std::size_t action);
  // Moves on from an ended cave, or starts a waiting one without moving.
  void proceed();
  void retry();
  void advance(Duration elapsed);
  // Saves whatever the run has achieved so far.
  void keep_records();

  [[nodiscard]] input::Steering& steering() { return steering_; }
  [[nodiscard]] const play::Run& run() const { return run_; }
  [[nodiscard]] bool ended() const { return run_.attempt().outcome() != Outcome::playing; }
  [[nodiscard]] bool overview() const { return overview_; }
  [[nodiscard]] bool set_best_score() const { return set_best_score_; }
  [[nodiscard]] art::Banner banner() const;
  [[nodiscard]] HelpView help() const;
  // The game on the screen: the attempt's, or the one that "Show me" is playing.
  [[nodiscard]] const play::Game& game() const { return run_.attempt().game(); }

 private:
  void present_cave();
  void step();
  void linger(Duration elapsed);
  void announce_banner();

  Session& session_;
  play::Run run_;
  input::Steering steering_;
  Pacer pacer_;
  Events events_;
  Duration since_end_;
  bool waiting_ = true;
  bool overview_ = false;
  bool set_best_score_ = false;
};

}  // namespace rockfall::app
