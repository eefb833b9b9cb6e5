#include "generator/puzzle/designer.hpp"

#include <utility>

#include "generator/puzzle/sketch.hpp"
#include "generator/puzzle/to_cave.hpp"
#include "solver/checker.hpp"

namespace rockfall::generator::puzzle {
namespace {

// Changing a number here changes the puzzles. Effort is counted in positions.
constexpr int most_positions = 300;
constexpr int effort_of_an_attempt = 140'000;
constexpr int effort_of_a_layout = 2;
constexpr int effort_in_a_node = 10;
// After this many attempts, the best puzzle so far is dealt even if it falls short of its brief.
constexpr int strict_attempts = 3;
// Of two layouts that are as good, the one with fewer positions is plainer, and quicker to improve.
constexpr int positions_to_a_merit = 12;
// A change is kept even if it loses up to this much merit, so that a layout does not get stuck
// where no single change improves it.
constexpr int tolerance = 4;
constexpr int merit_of_answering = 1'000;
constexpr std::uint64_t series_seed = 0x70757A7A6C65;  // "puzzle"

}  // namespace

Designer::Designer(CaveNumber number)
    : number_(number),
      brief_(brief_of(number)),
      random_(scramble(series_seed + static_cast<std::uint64_t>(number))) {}

solver::Nodes Designer::advance() {
  const int charged = effort_ / effort_in_a_node;
  if (effort_ >= effort_of_an_attempt) {
    return 1 + (conclude() / effort_in_a_node);
  }
  effort_ += try_layout();
  return (effort_ / effort_in_a_node) - charged;
}

int Designer::try_layout() {
  const std::optional<Layout> layout =
      current_ ? vary(brief_, current_->layout, random_) : sketch(brief_, random_);
  if (!layout) {
    return 1;
  }
  if (graph_.explore(*layout, EdgeKind::change, most_positions)) {
    const Grade grade = grade_of(*layout, graph_);
    const int merit = merit_of(brief_, *layout, grade) - (graph_.size() / positions_to_a_merit) +
                      (answers(brief_, grade) ? merit_of_answering : 0);
    if (!current_ || merit >= current_->merit - random_.between(0, tolerance)) {
      current_ = {*layout, grade, merit};
    }
    if (!has_best_ || merit > best_.merit) {
      best_ = {*layout, grade, merit};
      has_best_ = true;
    }
  }
  return effort_of_a_layout + graph_.size();
}

int Designer::conclude() {
  if (has_best_ && (answers(brief_, best_.grade) || attempts_ >= strict_attempts)) {
    graph_.explore(best_.layout, EdgeKind::change, most_positions);
    const Layout layout = tidied(best_.layout, graph_);
    if (graph_.explore(layout, EdgeKind::move, most_positions * side * side)) {
      Dealt dealt{.cave = cave_of(layout, number_)};
      dealt.proof = moves_along(dealt.cave, graph_.shortest_win());
      if (solver::check_proof(rules::start(dealt.cave), dealt.proof) == solver::Flaw::none) {
        dealt_ = std::move(dealt);
        return graph_.size();
      }
    }
    has_best_ = false;
  }
  ++attempts_;
  effort_ = 0;
  // A layout that needs the brief's ideas is worth more work. Otherwise the next attempt starts
  // afresh.
  if (!has_best_ || (current_ && (brief_.ideas & ~current_->grade.needed) != 0)) {
    current_.reset();
  }
  return 1;
}

}  // namespace rockfall::generator::puzzle
