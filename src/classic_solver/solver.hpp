// Finds out whether a classic cave can be won from a position, all at once or in slices. It plays
// the real engine, so it needs no model of the rules.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "classic_solver/checker.hpp"

namespace rockfall::classic_solver {

inline constexpr Nodes default_budget = 2'000'000;

// Moves that win from some position of the same cave.
struct Known {
  State from;
  Moves moves;
};

struct Options {
  Nodes budget = default_budget;
  // What may be spent on tidying each win, and on turning one into a proof. Both come out of the
  // budget. With 0 they take a share of it.
  Nodes tidying = 0;
  Nodes proving = 0;
  int diamonds = 0;       // Only a win that holds at least this many counts.
  bool quickest = false;  // Spend the whole budget on shortening the win.
  bool seeks_win = true;  // Otherwise it only tries to show that the cave is lost.
};

class Solver {
 public:
  explicit Solver(const State& from, Options options = {}, std::optional<Known> known = {});
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  // Works for about as long as `slice` frames of a cave of 40 x 22 take, and returns whether the
  // answer is final. The answer does not depend on how the work was sliced.
  bool run(Nodes slice);
  // Any moves in the answer have passed the checker.
  [[nodiscard]] const Answer& answer() const;
  // The checker's report on them.
  [[nodiscard]] const Report& report() const;

 private:
  class Work;
  std::unique_ptr<Work> work_;
};

Answer solve(const State& from, Options options = {}, std::optional<Known> known = {});

}  // namespace rockfall::classic_solver
