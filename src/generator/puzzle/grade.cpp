#include "generator/puzzle/grade.hpp"

#include <ranges>
#include <vector>

namespace rockfall::generator::puzzle {
namespace {

constexpr Ideas hopeless = ~Ideas{0};

// For each node, the ideas that all wins from it share.
std::vector<Ideas> needs_of(const Graph& graph) {
  std::vector<Ideas> needs(graph.size(), hopeless);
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

// For each node, the squares that it is a mistake to enter.
std::vector<Squares> mistakes_of(const Graph& graph, const std::vector<Ideas>& needs) {
  std::vector<Squares> mistakes(graph.size());
  for (const Edge& edge : graph.edges()) {
    if (edge.to != Edge::win && needs[edge.to] == hopeless) {
      mistakes[edge.from] |= edge.entered;
    }
  }
  return mistakes;
}

}  // namespace

Grade grade_of(const Layout& layout, const Graph& graph) {
  const std::vector<Ideas> needs = needs_of(graph);
  const std::vector<Squares> mistakes = mistakes_of(graph, needs);
  Grade grade{.needed = needs[0]};
  for (const Edge& edge : graph.edges()) {
    grade.possible |= edge.ideas;
  }

  std::vector<Edge> path = graph.shortest_win();
  path.pop_back();
  Squares offered = 0;
  Squares pushed_to = 0;
  Squares explored = ground_in(layout, layout.start);
  bool paid = true;  // The latest shift brought something new into reach.
  for (const Edge& edge : path) {
    const Position& before = graph.position(edge.from);
    const Position& after = graph.position(edge.to);
    const Squares tempting = mistakes[edge.from] & ~edge.entered;
    grade.used |= edge.ideas;
    grade.forks += (tempting & ~offered) != 0 ? 1 : 0;
    offered |= tempting;
    if ((tempting & before.diamonds) != 0 && before.wanted > 0) {
      grade.needed |= idea::bait;
    }
    if (before.boulders != after.boulders && edge.entered != pushed_to) {
      ++grade.shifts;
      grade.preparations += paid ? 0 : 1;
      paid = false;
    }
    const Squares ground = ground_in(layout, after);
    paid = paid || (ground & ~explored & ~layout.start.boulders) != 0;
    explored |= ground;
    pushed_to = shifted(edge.entered & before.boulders, edge.way);
  }
  return grade;
}

}  // namespace rockfall::generator::puzzle
