// Finds out whether a position can be won, all at once or in slices. This is the search behind
// hints, the editor and `solve`, and it is free to improve: the generator does not use it.
#pragma once

#include <cstdint>
#include <memory>

#include "rules/state.hpp"
#include "solver/answer.hpp"

namespace rockfall::solver {

inline constexpr Nodes default_budget = 200'000;

enum class Goal : std::uint8_t {
  verdict,
  proof_only,  // The first pass alone, so the answer is `proven` or `unknown`.
};

struct Options {
  Nodes budget = default_budget;
  Goal goal = Goal::verdict;
  // Unless 0, a pass is given up after this many nodes that bring no progress.
  Nodes patience = 0;
};

// A position that this does not settle is seldom settled by many times as much.
inline constexpr Nodes hint_budget = 8'000;

class Solver {
 public:
  explicit Solver(const rules::State& from, Options options = {});
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  // Does about `slice` nodes' worth of work, and returns whether the answer is final. The answer
  // does not depend on how the work was sliced.
  bool run(Nodes slice);
  // Any moves in the answer have been checked on the plain engine.
  [[nodiscard]] const Answer& answer() const;

 private:
  class Work;
  std::unique_ptr<Work> work_;
};

Answer solve(const rules::State& from, Options options = {});

}  // namespace rockfall::solver
