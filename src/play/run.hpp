// A run: cave after cave, with its lives and its score.
#pragma once

#include <optional>

#include "cave/mode.hpp"
#include "play/attempt.hpp"

namespace rockfall::play {

inline constexpr int starting_lives = 3;

// One cave of a run.
struct NumberedCave {
  AnyCave cave;
  Moves proof;            // Empty if none is known.
  CaveNumber number = 1;  // Its place in its series, which also chooses its colours and music.
};

// The conditions under which a run is played.
struct Terms {
  // If there are no lives, failing costs nothing. Each attempt then has its own score, and help
  // marks only the cave in which it was used.
  std::optional<int> lives = starting_lives;
  bool practice = false;  // It sets no best score.
  bool help_is_free = false;
  int most_lives = 0;      // No life is gained beyond these.
  int bonus_life = 0;      // A life is gained at each multiple of this score, unless it is 0.
  bool new_seeds = false;  // Each attempt at a classic cave has other luck.
  bool undoes = false;     // Rewind goes back by whole moves, and is not help.
};

// What a run had come to when its present attempt began.
struct Standing {
  std::optional<int> lives;
  int score = 0;
  std::optional<int> score_before_help;
};

// The seed of the attempt that follows one with this seed.
std::uint32_t seed_after(std::uint32_t seed);

class Run {
 public:
  explicit Run(NumberedCave first, Terms terms = {});

  Duration advance(Command command, Events& events) { return attempt_.advance(command, events); }

  // Starts the cave again, keeping the points. An attempt that is under way is given up, which
  // costs a life; one at step 0 costs nothing, and a failed one has been paid for already.
  // It starts nothing once the run is over, or is done with this cave.
  void retry();
  // Leaves this cave, at no cost.
  void skip() { left_ = Left::skipped; }
  void enter(NumberedCave next);
  // Restores the lives and score of a stored run. Call it before replaying that run's attempt.
  void restore(const Standing& standing);

  // Going back to before a death gives the life back.
  void rewind_to(Steps step);
  // Marks the rest of the run as assisted, unless help is free.
  void mark_assisted();

  [[nodiscard]] CaveNumber number() const { return number_; }
  [[nodiscard]] const Moves& proof() const { return proof_; }
  [[nodiscard]] const Attempt& attempt() const { return attempt_; }
  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] Standing standing() const { return {lives_, score_, score_before_help_}; }
  [[nodiscard]] bool under_way() const;
  [[nodiscard]] bool in_intermission() const;
  [[nodiscard]] bool done_with_cave() const;
  // These two include what has been gained or lost in the present attempt.
  [[nodiscard]] std::optional<int> lives() const;
  [[nodiscard]] int score() const;
  [[nodiscard]] bool assisted() const { return score_before_help_.has_value(); }
  // The points that may set a record.
  [[nodiscard]] int unassisted_score() const { return score_before_help_.value_or(score()); }
  [[nodiscard]] bool over() const { return lives() == 0; }

 private:
  // How the player left an attempt that the engine has not ended.
  enum class Left : std::uint8_t { no, gave_up, skipped };

  void begin(AnyCave cave);
  void give_life_on_entry();
  [[nodiscard]] bool failed() const { return left_ == Left::gave_up || attempt_.failed(); }
  [[nodiscard]] int with_gain(int lives, int gain) const;

  Terms terms_;
  CaveNumber number_;
  Moves proof_;
  Attempt attempt_;
  Left left_ = Left::no;
  std::optional<int> score_before_help_;
  // These two are as they were when the present attempt began.
  std::optional<int> lives_;
  int score_ = 0;
};

}  // namespace rockfall::play
