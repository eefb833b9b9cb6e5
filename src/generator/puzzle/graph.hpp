// Every position of a puzzle and the moves between them, found breadth first.
//
// To grade a puzzle we must know what every win needs and which moves lose, so one win from the
// solver is not enough: it takes the whole graph. The obvious graph has a node for each place where
// the miner can stand, but that repeats each arrangement of the rocks dozens of times, and
// thousands of layouts are graded for one puzzle. It would also make a long walk look like a hard
// puzzle.
//
// So walking is free. The miner's "room" is all the cells that it can walk to without changing
// anything, and positions that differ only in where it stands in its room are one node. An edge is
// a move that leaves the room: one that digs, collects, pushes, or lets a rock fall. A puzzle then
// has at most a few hundred nodes. Only the finished puzzle is searched move by move, to find its
// par.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "generator/puzzle/ideas.hpp"
#include "generator/puzzle/position.hpp"

namespace rockfall::generator::puzzle {

enum class EdgeKind : std::uint8_t {
  change,  // An edge is a move that changes the cave, and the whole graph is explored.
  move,    // Every move is an edge, and exploring stops at the first win.
};

struct Edge {
  static constexpr int win = -1;

  int from = 0;
  int to = 0;           // A node, or `win`.
  Squares entered = 0;  // The square that the miner moves into.
  Direction way = Direction::none;
  Ideas ideas = 0;
  bool rolled = false;  // A rock rolled. It counts among the ideas only if it opened a way.
};

class Graph {
 public:
  // Builds the graph. Returns false if there is no win, or there are more positions than `limit`.
  bool explore(const Layout& layout, EdgeKind edge_kind, int limit);

  [[nodiscard]] EdgeKind edge_kind() const { return edge_kind_; }
  [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
  [[nodiscard]] const Position& position(int node) const { return nodes_[node].position; }
  // In the order of the nodes that they leave. Node 0 is the start.
  [[nodiscard]] std::span<const Edge> edges() const { return edges_; }
  // The win that has the fewest edges.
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
  EdgeKind edge_kind_ = EdgeKind::change;
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  std::vector<int> slots_;  // A hash table of nodes.
  int winning_edge_ = -1;   // The first that was found.
};

}  // namespace rockfall::generator::puzzle
