// The work of the tick benchmarks: copy a position from ordinary play, and run one tick on it.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "cave/mode.hpp"
#include "rules/state.hpp"
#include "solver/board.hpp"

namespace rockfall::survey {

struct Terrain {
  std::string_view name;
  Mode mode = Mode::dash;
  bool fireflies = false;
};

inline constexpr std::array<Terrain, 3> terrains{
    {{"20x18", Mode::dash}, {"40x22", Mode::rockfall}, {"40x22-fireflies", Mode::rockfall, true}}};

// Holds moments picked at random along the proofs of eight of the hardest caves.
class TickBenchmark {
 public:
  explicit TickBenchmark(const Terrain& terrain);

  // Each ticks a copy of every position, and returns how many that was.
  int fast();
  int plain();

 private:
  struct Game {
    solver::Model model;
    std::vector<solver::Board> boards;
    std::vector<rules::State> states;
  };

  std::vector<Game> games_;
  // The copies go here, so that they reuse their memory as a search does.
  solver::Board board_;
  rules::State state_;
  Events events_;
};

}  // namespace rockfall::survey
