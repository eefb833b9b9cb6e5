#include "generator/puzzle/graph.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

#include "base/assert.hpp"
#include "base/random.hpp"

namespace rockfall::generator::puzzle {
namespace {

constexpr int none = -1;
// A node is expanded whole, so a search can pass its limit by this many.
constexpr int most_edges_of_a_node = 4 * side * side;

std::uint64_t hash_of(const Position& position) {
  return scramble(scramble(position.boulders ^ std::rotl(position.dirt, side * 3)) ^
                  position.diamonds ^ std::rotl(position.miner, side * 4));
}

// A push is also a bridge if the boulder ends on top of a rock that was not there at the start.
Ideas ideas_in(const Layout& layout, const Position& before, const Position& after, Direction way) {
  if (before.shaft != after.shaft) {
    return idea::blast;
  }
  if ((before.boulders & after.miner) == 0) {
    return 0;
  }
  const Squares filling = before.rocks() & after.rocks() & ~layout.start.rocks();
  const bool crosses = (below(shifted(after.miner, way) & after.boulders) & filling) != 0;
  return idea::push | (crosses ? idea::bridge : 0);
}

// Whether moving boulders let the miner reach new ground, apart from the squares that they left.
bool opens_a_way(const Layout& layout, const Position& before, const Position& after) {
  return before.boulders != after.boulders &&
         (ground_in(layout, after) & ~before.boulders & ~ground_in(layout, before)) != 0;
}

}  // namespace

bool Graph::explore(const Layout& layout, EdgeKind edge_kind, int limit) {
  layout_ = layout;
  edge_kind_ = edge_kind;
  nodes_.clear();
  edges_.clear();
  slots_.assign(std::bit_ceil(static_cast<std::size_t>(limit) + most_edges_of_a_node), none);
  winning_edge_ = none;
  node_for(layout.start);
  for (int node = 0; node < size(); ++node) {
    expand(node);
    if (size() > limit) {
      return false;
    }
    if (edge_kind == EdgeKind::move && winning_edge_ != none) {
      break;
    }
  }
  return winning_edge_ != none;
}

std::vector<Edge> Graph::shortest_win() const {
  ROCKFALL_ASSERT(winning_edge_ != none);
  std::vector<Edge> path{edges_[winning_edge_]};
  while (path.back().from != 0) {
    path.push_back(edges_[nodes_[path.back().from].arrival]);
  }
  std::ranges::reverse(path);
  return path;
}

// Finds the node of a position, or adds one.
int Graph::node_for(Position position) {
  const Squares room = edge_kind_ == EdgeKind::change ? room_in(layout_, position) : position.miner;
  position.miner = first_of(room);
  for (std::uint64_t probe = hash_of(position);; ++probe) {
    int& slot = slots_[static_cast<std::size_t>(probe & (slots_.size() - 1))];
    if (slot == none) {
      slot = size();
      nodes_.push_back({position, room, static_cast<int>(edges_.size())});
    }
    if (nodes_[slot].position == position) {
      return slot;
    }
  }
}

// Adds an edge for each move from a square of the node's room to a square outside it.
void Graph::expand(int node) {
  const Position before = nodes_[node].position;
  const Squares room = nodes_[node].room;
  for (const Direction way : straight_directions) {
    const Squares barred = room | layout_.walls | (is_sideways(way) ? 0 : before.boulders);
    for (Squares targets = shifted(room, way) & ~barred; targets != 0; targets &= targets - 1) {
      Edge edge{.from = node, .to = Edge::win, .entered = first_of(targets), .way = way};
      Position after = before;
      after.miner = shifted(edge.entered, opposite(way));
      const MoveResult result = play(layout_, after, way);
      if (result == MoveResult::refused) {
        continue;
      }
      if (result != MoveResult::won) {
        edge.to = node_for(after);
        edge.ideas = ideas_in(layout_, before, after, way);
      } else if (winning_edge_ == none) {
        winning_edge_ = static_cast<int>(edges_.size());
      }
      edge.rolled = result == MoveResult::rolled;
      if ((edge.rolled || edge.ideas == 0) && opens_a_way(layout_, before, after)) {
        edge.ideas |= edge.rolled ? idea::roll : idea::undermine;
      }
      edges_.push_back(edge);
    }
  }
}

}  // namespace rockfall::generator::puzzle
