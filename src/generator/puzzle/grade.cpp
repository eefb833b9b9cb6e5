#include "generator/puzzle/grade.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

#include "base/assert.hpp"

namespace rockfall::generator::puzzle {
namespace {

constexpr Ideas no_win = ~Ideas{0};

// For each node, the ideas that all wins from it share. A node starts with every bit set, and keeps
// only the bits that each of its edges has, either itself or in the node that it leads to. The
// graph has cycles, so this repeats until nothing changes. A node that cannot win keeps every bit.
std::vector<Ideas> needs_of(const Graph& graph) {
  std::vector<Ideas> needs(graph.size(), no_win);
  for (bool changed = true; changed;) {
    changed = false;
    for (const Edge& edge : std::views::reverse(graph.edges())) {
      const Ideas this_way = edge.to == Edge::win ? 0 : edge.ideas | needs[edge.to];
      changed = changed || (needs[edge.from] & ~this_way) != 0;
      needs[edge.from] &= this_way;
    }
  }
  return needs;
}

// The moves after which there is no win, as the squares that they enter.
struct Mistakes {
  Squares all = 0;
  Squares luring = 0;  // Those that take a diamond, or bring one or the exit into reach.
};

int prizes_in_reach(const Layout& layout, const Position& position) {
  return count(ground_in(layout, position) & (position.diamonds | layout.exit));
}

Mistakes mistakes_at(const Layout& layout, const Graph& graph, const std::vector<Ideas>& needs,
                     int node) {
  const Position& before = graph.position(node);
  const int prizes = prizes_in_reach(layout, before);
  Mistakes mistakes;
  for (const Edge& edge : std::ranges::equal_range(graph.edges(), node, {}, &Edge::from)) {
    if (edge.to != Edge::win && needs[edge.to] == no_win) {
      const Position& after = graph.position(edge.to);
      const bool lures = after.wanted < before.wanted || prizes_in_reach(layout, after) > prizes;
      mistakes.all |= edge.entered;
      mistakes.luring |= lures ? edge.entered : 0;
    }
  }
  return mistakes;
}

}  // namespace

Grade grade_of(const Layout& layout, const Graph& graph) {
  ROCKFALL_ASSERT(graph.edge_kind() == EdgeKind::change);
  const std::vector<Ideas> needs = needs_of(graph);
  Grade grade{.needed = needs[0]};
  for (const Edge& edge : graph.edges()) {
    grade.possible |= edge.ideas;
  }

  std::vector<Edge> path = graph.shortest_win();
  path.pop_back();
  Mistakes offered;
  Squares moved = 0;  // Where earlier shifts have left boulders.
  Squares pushed_to = 0;
  Squares explored = ground_in(layout, layout.start);
  bool shift_paid_off = true;  // The latest shift brought something new into reach.
  for (const Edge& edge : path) {
    const Position& before = graph.position(edge.from);
    const Position& after = graph.position(edge.to);
    const Mistakes mistakes = mistakes_at(layout, graph, needs, edge.from);
    grade.used |= edge.ideas | (edge.rolled ? idea::roll : 0);
    grade.forks += (mistakes.all & ~offered.all) != 0 ? 1 : 0;
    offered = {offered.all | mistakes.all, offered.luring | mistakes.luring};
    if ((mistakes.luring & before.diamonds) != 0 && before.wanted > 0) {
      grade.needed |= idea::bait;
    }
    if (before.boulders != after.boulders && edge.entered != pushed_to) {
      ++grade.shifts;
      grade.preparations += shift_paid_off ? 0 : 1;
      grade.relays += (edge.entered & moved) != 0 ? 1 : 0;
      shift_paid_off = false;
    }
    moved = (moved | ~before.boulders) & after.boulders;
    const Squares ground = ground_in(layout, after);
    shift_paid_off = shift_paid_off || (ground & ~explored & ~layout.start.boulders) != 0;
    explored |= ground;
    pushed_to = shifted(edge.entered & before.boulders, edge.way);
  }
  grade.lures = count(offered.luring);
  return grade;
}

}  // namespace rockfall::generator::puzzle
