// The help on offer in one cave: hints, rewind, jumping back, "Show me" and the sealed-in notice.
#pragma once

#include <optional>

#include "app/help/demonstration.hpp"
#include "app/help/help_view.hpp"
#include "app/help/hint.hpp"
#include "app/help/rewinder.hpp"
#include "app/playing/banners.hpp"
#include "play/jump_back_search.hpp"
#include "play/loss_detector.hpp"
#include "play/run.hpp"

namespace rockfall::app {

// At most one kind of help is in use at a time.
class Assistance {
 public:
  Assistance(play::Run& run, art::Scene& scene, sound::Director& director, Moves proof);

  // For a fresh attempt at the same cave.
  void restart();

  [[nodiscard]] bool offers(input::Action action) const;
  // The action must be on offer. The hint's control also puts a hint away.
  void use(input::Source source, input::Action action);
  // True if that let go of a rewind.
  bool release(input::Source source);
  void release_all();
  // Puts away whatever is in use, and shows the attempt as it stands.
  void stop();

  // Once a frame. True if help took the frame, so that the attempt must not go forward.
  bool advance(Duration elapsed, input::Steering& steering);
  // The command for the attempt's next step, or nothing while time waits for a hinted move.
  std::optional<Command> command(input::Steering& steering);
  void after_step(const Events& events);

  [[nodiscard]] bool guiding() const { return hint_ && hint_->plan() != nullptr; }
  [[nodiscard]] bool demonstrating() const { return demonstration_.has_value(); }
  // The game on the screen.
  [[nodiscard]] const play::Game& game() const;
  [[nodiscard]] HelpView view() const;
  // What help has to say, if it is to take the place of the cave's own banner.
  [[nodiscard]] std::optional<Prompt> prompt() const;

 private:
  [[nodiscard]] const play::Attempt& attempt() const { return run_.attempt(); }
  [[nodiscard]] bool thinking() const { return jump_back_search_ || (hint_ && hint_->thinking()); }
  [[nodiscard]] solver::Loss loss() const;
  void think();
  void rewind(Rewinder& rewinder, Duration elapsed);
  void undo(int speed);
  void run_back_to(Steps step, int speed);
  void go_back_to(Steps step);

  play::Run& run_;
  art::Scene& scene_;
  sound::Director& director_;
  play::KnownWins wins_;
  play::LossDetector loss_detector_;
  std::optional<Hint> hint_;
  std::optional<play::JumpBackSearch> jump_back_search_;
  std::optional<Rewinder> rewinder_;
  std::optional<Demonstration> demonstration_;
  Duration thought_;
  bool jumped_ = false;  // No step has been taken since a jump back to a known win.
};

}  // namespace rockfall::app
