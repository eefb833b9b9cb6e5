// A run: cave after cave of one mode, with its lives and its score.
#pragma once

#include <optional>

#include "cave/mode.hpp"
#include "play/attempt.hpp"

namespace rockfall::play {

inline constexpr int starting_lives = 3;

class Run {
 public:
  // `cave` is the one that `first` names. Practice sets no records.
  Run(CaveId first, Cave cave, bool practice);

  Duration advance(Command command, Events& events) { return attempt_.advance(command, events); }

  // Starts the cave again, keeping the points. An attempt that is under way is given up, which
  // costs a life; one at step 0 costs nothing, and a failed one has been paid for already.
  // Does nothing after a win, and starts nothing once the run is over.
  void retry();

  // Going back to before a death gives the life back.
  void rewind_to(Steps step) { attempt_.rewind_to(step); }
  // For the rest of the run.
  void mark_assisted() { score_before_help_ = unassisted_score(); }

  // The cave that follows a win.
  [[nodiscard]] CaveId next_id() const;
  void enter_next(Cave cave);

  [[nodiscard]] CaveId id() const { return id_; }
  [[nodiscard]] const Attempt& attempt() const { return attempt_; }
  [[nodiscard]] bool practice() const { return practice_; }
  // Giving up now would cost a life.
  [[nodiscard]] bool under_way() const;
  // Both count the present attempt.
  [[nodiscard]] int lives() const;
  [[nodiscard]] int score() const;
  [[nodiscard]] bool assisted() const { return score_before_help_.has_value(); }
  // The points that may set a record.
  [[nodiscard]] int unassisted_score() const { return score_before_help_.value_or(score()); }
  [[nodiscard]] bool over() const { return lives() == 0; }

 private:
  void begin(Cave cave);

  CaveId id_;
  Attempt attempt_;
  bool practice_;
  std::optional<int> score_before_help_;
  // As they were when the present attempt began.
  int lives_ = starting_lives;
  int score_ = 0;
};

}  // namespace rockfall::play
