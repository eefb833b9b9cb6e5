// A run as it is played: waiting for the first move, stepping in time, and going on after an end.
#pragma once

#include <memory>

#include "app/courses/course.hpp"
#include "app/help/assistance.hpp"
#include "app/playing/announcer.hpp"
#include "app/playing/pacer.hpp"
#include "app/replays/replay_player.hpp"
#include "play/timeline.hpp"

namespace rockfall::app {

class Session;

class Playing {
 public:
  Playing(Session& session, std::unique_ptr<Course> course, play::Run run);
  Playing(const Playing&) = delete;
  Playing& operator=(const Playing&) = delete;
  ~Playing() = default;

  // A fresh press: never a key's repeat.
  void press(input::Source source, input::Action action);
  // Every key and finger that lifts is reported here, whatever it pressed.
  void release(input::Source source);
  void release_all();
  // Presses one of the banner's actions. It may be rewind, which lasts until `source` is released.
  void choose(input::Source source, std::size_t action);
  // Gives the help that was asked for, now that the player has accepted what it means.
  void accept_help();
  // Skips "Show me", moves on from an ended cave, or starts a waiting one without moving.
  void proceed();
  // Tries the cave again, or goes on if the run is done with it.
  void leave_attempt();
  void skip_cave();
  void advance(Duration elapsed);
  // Saves whatever the run has achieved so far.
  void keep_records();
  // Closes the menus and shows a replay, while the run waits.
  void watch(play::Recording recording);
  // This may end the run, and so destroy this object.
  void stop_watching();

  [[nodiscard]] input::Steering& steering() { return steering_; }
  [[nodiscard]] Course& course() { return *course_; }
  [[nodiscard]] const play::Run& run() const { return run_; }
  // Won or lost. A cave whose miner is blown up may still run on for a moment.
  [[nodiscard]] bool ended() const { return stopped() || run_.attempt().failed(); }
  // There is nothing left to come back to.
  [[nodiscard]] bool finished() const { return run_.over() || complete_; }
  [[nodiscard]] bool overview() const { return overview_; }
  [[nodiscard]] Prompt prompt() const;
  [[nodiscard]] art::Banner banner() const { return prompt().banner; }
  [[nodiscard]] HelpView help() const { return replay_player_ ? HelpView{} : assistance_->view(); }
  // The game on the screen: the attempt's, a replay's, or the one that "Show me" is playing.
  [[nodiscard]] const play::Game& game() const;
  [[nodiscard]] const AnyCave& cave() const;
  [[nodiscard]] int score() const { return replay_player_ ? game().status().score : run_.score(); }
  // How fast time passes, in per cent.
  [[nodiscard]] int speed() const;
  // Null unless a replay is being watched.
  [[nodiscard]] ReplayPlayer* replay_player() { return replay_player_.get(); }
  // The cell of the ghost, if one is to be seen.
  [[nodiscard]] std::optional<Point> ghost();

 private:
  [[nodiscard]] bool stopped() const { return run_.attempt().outcome() != Outcome::playing; }
  void press_direction(input::Source source, Direction direction);
  void ask_for_help(input::Source source, input::Action action);
  void offer_help();
  bool enter_next();
  void present_cave();
  void play(Duration elapsed);
  void sum_up();
  void step(Command command);
  void linger(Duration elapsed);
  void cheer_new_life(std::optional<int> lives_before);

  Session& session_;
  std::unique_ptr<Course> course_;
  play::Run run_;
  std::unique_ptr<Assistance> assistance_;  // For the present cave. Never null.
  std::unique_ptr<ReplayPlayer> replay_player_;
  std::optional<play::Timeline> ghost_;
  input::Action asked_for_ = input::Action::hint;
  input::Steering steering_;
  Pacer pacer_;
  Events events_;
  Duration since_end_;
  Announcer announcer_;
  bool waiting_ = true;
  bool complete_ = false;
  bool overview_ = false;
};

}  // namespace rockfall::app
