// A greedy best-first search over single moves. It always goes on from the position that the
// heuristic thinks nearest to a win, however long the way there was, so its wins are not the
// shortest.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/answer.hpp"
#include "solver/heuristic.hpp"
#include "solver/pace.hpp"
#include "solver/seen.hpp"

namespace rockfall::solver {

class Search {
 public:
  enum class State : std::uint8_t { searching, won, exhausted };

  Search(const rules::State& from, Pace pace, Dirt dirt, const Tuning& tuning);

  // Tries every move from the most promising position, and returns how many nodes that made.
  Nodes expand();

  [[nodiscard]] State state() const { return state_; }
  // The nodes since the search last came nearer to a win than ever before.
  [[nodiscard]] Nodes stalled_for() const { return stalled_for_; }
  // The moves of the win that was found, one command for each step.
  Moves moves();

 private:
  using Index = std::int32_t;

  // A node keeps no board, so that memory stays small. The positions of recent nodes are cached,
  // and any other is worked out by playing the moves from its nearest cached ancestor.
  struct Node {
    Index parent = 0;
    Direction way = Direction::none;
  };

  struct Open {
    std::int32_t cost = 0;
    Index node = 0;
  };

  struct Remembered {
    Index node = 0;
    Position position;
  };

  static bool less_promising(Open a, Open b);
  void consider(Node node, const Position& position);
  bool note_if_new(const Position& position);
  int count_visit(const Board& board);
  void remember(Index node, const Position& position);
  void recall(Index node, Position& position);

  Model model_;
  Pace pace_;
  Dirt dirt_;
  Tuning tuning_;
  Heuristic heuristic_;
  Steps start_;
  State state_ = State::searching;
  std::optional<int> best_estimate_;
  Nodes stalled_for_ = 0;

  std::vector<Node> nodes_;  // The root is the first, and a win is the last.
  std::vector<Open> open_;   // A heap of the nodes that are yet to be expanded.
  Seen seen_;
  std::vector<std::uint16_t> visits_;
  std::vector<Remembered> recent_;
  Position root_;
  Position parent_;
  Position child_;
};

}  // namespace rockfall::solver
