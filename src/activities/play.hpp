// A run as it is played: waiting for the first move, stepping in time, and going on after an end.
#pragma once

#include <memory>
#include <optional>

#include "activities/activity.hpp"
#include "activities/common/announcer.hpp"
#include "activities/common/ghost.hpp"
#include "activities/common/pacer.hpp"
#include "activities/help/assistance.hpp"
#include "input/touch.hpp"
#include "play/idle_loop.hpp"
#include "play/walk.hpp"
#include "storage/run_keeper.hpp"
#include "storage/storage.hpp"

namespace rockfall::app {

class Play final : public Activity {
 public:
  // `kept` is as `RunKeeper` takes it.
  Play(ActivityContext context, Storage& storage, play::CaveSupply& supply, CoursePointer course,
       play::Run run, KeptRun kept = {});

  void suspend() override;
  void uncover() override;
  void press(input::Source source, input::Action action) override;
  void pointer(const Pointer& pointer) override;
  void release(input::Source source) override;
  void advance(Duration elapsed, const Menu* menu) override;
  void draw(art::Canvas& canvas, const Menu* menu) override;
  [[nodiscard]] Prompt prompt() const override;

  // Tries the cave again, or goes on if the run is done with it.
  void leave_attempt();
  void skip_cave();
  // Begins a new run from the present cave.
  void start_again();
  // Begins again, with or without the proof of the time goal as the ghost.
  void race_goal(bool racing);
  // Gives the help that was asked for, now that the player has accepted what it means.
  void accept_help(input::Action wanted);
  // The player has chosen to go on to something else.
  void leave();

  [[nodiscard]] Course& course() const { return *course_; }
  [[nodiscard]] const play::Run& run() const { return run_; }
  [[nodiscard]] const play::Game& game() const { return run_.attempt().game(); }
  [[nodiscard]] const Assistance& assistance() const { return *assistance_; }
  // Won or lost. A cave whose miner is blown up may still run on for a moment.
  [[nodiscard]] bool ended() const { return stopped() || run_.attempt().failed(); }
  [[nodiscard]] bool running() const { return !waiting_ && !ended(); }
  // Whether help is given at once, with no question first.
  [[nodiscard]] bool help_is_accepted() const;
  // Of the present attempt, with all that the course knows of its cave.
  [[nodiscard]] play::Recording recording() const;
  // A win moves on by itself, and can still be shared from the next cave.
  [[nodiscard]] const std::optional<play::Recording>& last_win() const { return last_win_; }
  // Empty unless the present attempt has won.
  [[nodiscard]] const std::optional<WinResult>& result() const { return result_; }
  // As the course gives it, but with any search for its goals finished first.
  std::optional<Challenge> settled_challenge();
  [[nodiscard]] std::string story() const { return introduction_ ? introduction_->story : ""; }
  // The cell of the ghost, if one is to be seen.
  [[nodiscard]] std::optional<Point> ghost();

 private:
  [[nodiscard]] bool stopped() const { return run_.attempt().outcome() != Outcome::playing; }

  // In play_controls.cpp.
  void press_direction(input::Source source, Direction direction);
  void ask_for_help(input::Source source, input::Action action);
  void hurry(input::Source source);
  void walk_to(Point from_miner);
  // Moves on from an ended cave, or starts a waiting one without moving.
  void proceed();

  // In play_view.cpp.
  [[nodiscard]] PanelModel panel_model() const;
  void introduce(art::Banner& banner) const;
  void demonstrate_if_ready();

  // In play_result.cpp.
  [[nodiscard]] bool shows_ghost() const;
  void find_ghost_and_bests();
  WinResult result_of_win();

  void enter_cave();
  void offer_help();
  void present_attempt();
  void play(Duration elapsed);
  void begin_attempt();
  void step(Command command);
  void note_end();
  void keep_records(Flush flush);
  void cheer_new_life(std::optional<int> lives_before);

  ActivityContext context_;
  Storage& storage_;
  play::CaveSupply& supply_;
  CoursePointer course_;
  play::Run run_;
  RunKeeper keeper_;
  std::unique_ptr<Assistance> assistance_;  // For the present cave. Never null.
  std::optional<Introduction> introduction_;
  std::vector<std::string_view> new_elements_;  // Those that the present cave introduces.
  std::optional<Ghost> ghost_;
  Bests bests_;
  std::optional<WinResult> result_;
  std::optional<play::Recording> last_win_;
  input::Steering steering_;
  input::Touch touch_;
  std::optional<input::Source> hurried_by_;  // What is held to make the cave run fast.
  play::Walk walk_;
  play::IdleLoop idle_loop_;
  Announcer announcer_;
  Pacer pacer_;
  SlowMotion slow_motion_;
  Duration since_end_;
  Duration since_kept_;
  bool waiting_ = true;
  bool at_rest_ = true;     // Nothing moved in the last step, the miner included.
  bool summed_up_ = false;  // There is nothing left to come back to.
  bool overview_ = false;
  bool result_waits_ = false;  // The player has stopped to look at it, so it does not move on.
};

}  // namespace rockfall::app
