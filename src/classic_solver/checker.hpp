// Plays moves as the game does, and says whether they are a proof. It shares nothing with the
// search but the engine.
#pragma once

#include <cstdint>

#include "cave/command.hpp"
#include "cave/event.hpp"
#include "classic_solver/vocabulary.hpp"

namespace rockfall::classic_solver {

// The first rule that moves break. Not winning comes before all others.
enum class Flaw : std::uint8_t { none, does_not_win, presses_too_close, frame_too_short, too_slow };

struct Report {
  Flaw flaw = Flaw::none;
  Steps flawed_frame = 0;  // Where that rule is first broken, counting the first move as 1.
  Steps frames = 0;        // Up to the end of the game. Any later moves are ignored.
  Milliseconds played = 0;
  int diamonds = 0;

  [[nodiscard]] bool wins() const { return flaw != Flaw::does_not_win; }
};

class Checker {
 public:
  Checker(const State& from, Moves moves);

  [[nodiscard]] bool finished() const { return finished_; }
  // Plays one more frame, unless the check is finished.
  void step();
  // Complete once the check is finished.
  [[nodiscard]] const Report& report() const { return report_; }
  [[nodiscard]] const Moves& moves() const { return moves_; }

 private:
  void note(Flaw flaw);
  void finish_if_over();

  State state_;
  Moves moves_;
  Milliseconds least_clock_;
  Milliseconds last_press_;
  Report report_;
  Events events_;
  bool finished_ = false;
};

Report check(const State& from, const Moves& moves);

}  // namespace rockfall::classic_solver
