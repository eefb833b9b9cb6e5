// Every position of a puzzle and the moves between them, found breadth first.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "generator/puzzle/ideas.hpp"
#include "generator/puzzle/position.hpp"

namespace rockfall::generator::puzzle {

// By deeds, walking is free: an edge is a move that changes the cave, and the graph is complete.
// By moves, each move is an edge, and the search stops at the first win.
enum class Stride : std::uint8_t { deeds, moves };

struct Edge {
  static constexpr int win = -1;

  int from = 0;
  int to = 0;
  Squares entered = 0;
  Direction way = Direction::none;
  Ideas ideas = 0;
  bool rolled = false;  // Whether or not that opened a way.
};

class Graph {
 public:
  // False if there is no win, or more positions than `limit`.
  bool explore(const Layout& layout, Stride stride, int limit);

  [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
  [[nodiscard]] const Position& position(int node) const { return nodes_[node].position; }
  // In the order of the nodes that they leave. Node 0 is the start.
  [[nodiscard]] std::span<const Edge> edges() const { return edges_; }
  // After a search that succeeded.
  [[nodiscard]] std::vector<Edge> shortest_win() const;

 private:
  struct Node {
    Position position;  // The miner is in the first square of its room.
    Squares room = 0;
    int arrival = 0;  // The edge that first led here.
  };

  int node_for(Position position);
  void expand(int node);

  Layout layout_;
  Stride stride_ = Stride::deeds;
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  std::vector<int> slots_;  // A hash table of nodes.
  int winning_edge_ = 0;
};

}  // namespace rockfall::generator::puzzle
