// The help on offer in one cave: hints, rewind, jumping back, "Show me" and the sealed-in notice.
#pragma once

#include <memory>
#include <optional>

#include "activities/common/presentation.hpp"
#include "activities/help/help_view.hpp"
#include "activities/help/hint.hpp"
#include "activities/help/rewinder.hpp"
#include "play/jump_back_search.hpp"
#include "play/loss_detector.hpp"
#include "play/run.hpp"

namespace rockfall::app {

// At most one kind of help is in use at a time.
class Assistance {
 public:
  // `claimed_win` is what the cave's file offers as a win, if anything.
  Assistance(play::Run& run, Presentation& presentation, Moves claimed_win);

  // For each fresh attempt at the cave, and for the first.
  void restart();
  [[nodiscard]] bool offers(input::Action action) const;
  // The action must be on offer. The hint's control also puts a hint away, or cancels a search.
  void use(input::Source source, input::Action action);
  // True if that let go of a rewind.
  bool release(input::Source source);
  void release_all() { rewinder_.reset(); }
  // Puts away whatever is in use.
  void stop();

  // Once a frame. True if help took the frame, so that the attempt must not go forward.
  bool advance(Duration elapsed, input::Steering& steering);
  // After the steps of a frame that help did not take: searches a little, unless they have.
  void use_spare_time(Duration elapsed);
  // The command for the attempt's next step, or nothing while time waits for a hinted move.
  std::optional<Command> command(input::Steering& steering);
  void after_step(const Events& events);
  // Gives a win from the start of the cave, once, when "Show me" was asked for and has found it.
  std::optional<Moves> take_win_to_show();

  [[nodiscard]] bool guiding() const { return hint_ && hint_->plan() != nullptr; }
  [[nodiscard]] const Moves& win_from_start() const { return wins_.from_start(); }
  [[nodiscard]] HelpView view() const;
  // What help has to say, if it is to take the place of the cave's own banner.
  [[nodiscard]] std::optional<Prompt> prompt() const;

 private:
  // What a search has just led to. It is told until the next step.
  enum class News : std::uint8_t { none, jumped_to_win, nothing_to_show };

  [[nodiscard]] const play::Attempt& attempt() const { return run_.attempt(); }
  [[nodiscard]] bool thinking() const;
  [[nodiscard]] solver::Loss loss() const;
  void think();
  void check_claim(play::Effort slice);
  void look_for_win_to_show();
  void rewind(Rewinder& rewinder, Duration elapsed);
  void undo(int speed);
  void run_back_to(Steps step, int speed);
  void go_back_to(Steps step);

  play::Run& run_;
  Presentation& presentation_;
  Moves claimed_win_;
  std::optional<std::uint32_t> seed_;    // Of the attempts for which `wins_` hold.
  std::unique_ptr<play::Search> claim_;  // Null once the claimed win has been checked.
  play::KnownWins wins_{{}};
  play::LossDetector loss_detector_;
  std::optional<Hint> hint_;
  std::optional<play::JumpBackSearch> jump_back_search_;
  std::optional<Rewinder> rewinder_;
  bool wants_to_show_ = false;
  std::unique_ptr<play::Search> show_search_;
  Duration thought_;
  News news_ = News::none;
};

}  // namespace rockfall::app
