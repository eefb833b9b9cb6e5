// The one search: greedy best-first over single moves, at a given pace.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/answer.hpp"
#include "solver/guide.hpp"
#include "solver/pace.hpp"
#include "solver/seen.hpp"

namespace rockfall::solver {

class Search {
 public:
  enum class State : std::uint8_t { searching, won, exhausted };

  // The cave must fit a board.
  Search(const rules::State& from, Pace pace, Dirt dirt);

  // Tries every move from the most promising position, and returns how many nodes that made.
  Nodes expand();

  [[nodiscard]] State state() const { return state_; }
  // The nodes since the search last came nearer to a win than ever before.
  [[nodiscard]] Nodes stalled_for() const { return stalled_for_; }
  // The line that won.
  Moves moves();

 private:
  using Index = std::int32_t;

  // A node keeps no board, so that memory stays small: its position can be played again.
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
  bool is_news(const Position& position);
  int crowding(const Board& board);
  void remember(Index node, const Position& position);
  void recall(Index node, Position& position);

  Model model_;
  Pace pace_;
  Dirt dirt_;
  Guide guide_;
  Steps start_;
  State state_ = State::searching;
  std::optional<int> best_estimate_;
  Nodes stalled_for_ = 0;

  std::vector<Node> nodes_;  // The root is the first, and a win is the last.
  std::vector<Open> open_;   // A heap.
  Seen seen_;
  std::vector<std::uint16_t> visits_;
  std::vector<Remembered> recent_;
  Position root_;
  Position parent_;
  Position child_;
};

}  // namespace rockfall::solver
