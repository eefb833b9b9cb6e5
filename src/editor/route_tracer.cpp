#include "editor/route_tracer.hpp"

#include <algorithm>
#include <utility>

#include "cave/limits.hpp"
#include "format/text.hpp"

namespace rockfall::editor {
namespace {

// Twice what the win took, and time to look round, in round figures.
int clock_for(int seconds_taken) {
  constexpr int spare = 15;
  constexpr int unit = 5;
  return std::min(((2 * seconds_taken) + spare + unit - 1) / unit * unit, limits::cave_seconds);
}

// The words that come before the win's figures.
std::string opening_for(Verdict verdict, const AnyCave& cave) {
  if (verdict != Verdict::fast) {
    return verdict == Verdict::proven ? "It can be won in " : "It was won in ";
  }
  // A proof there moves only with the cave at rest, which a firefly never is.
  const Cave& own = *cave.own();
  return own.rules == Rules::dash && count_cells(own.cells, is_firefly) > 0
             ? "Dash has no proof while a firefly lives, but it can be won in "
             : "No proof was found, but quick fingers win in ";
}

}  // namespace

RouteTracer::RouteTracer(AnyCave cave, Moves moves)
    : cave_(std::move(cave)),
      moves_(std::move(moves)),
      game_(cave_),
      clock_(game_.status().seconds_left) {
  note_place();
}

void RouteTracer::note_place() {
  const Status status = game_.status();
  const Point at = status.miner + status.origin;
  if (route_.empty() || route_.back() != at) {
    route_.push_back(at);
  }
}

bool RouteTracer::run(solver::Nodes slice) {
  // A step costs about a node for so many cells.
  constexpr int cells_in_node = 1'000;
  const Size size = cave_.own() != nullptr ? cave_.own()->cells.size() : cave_.classic()->size;
  Events events;
  for (; next_ < moves_.size() && !game_.halted(); slice -= 1 + (size.area() / cells_in_node)) {
    if (slice <= 0) {
      return false;
    }
    events.clear();
    game_.advance(moves_[next_++], events);
    note_place();
  }
  return true;
}

Finding RouteTracer::finding(Verdict verdict) const {
  const Status end = game_.status();
  const int taken = std::max(clock_ - end.seconds_left, 1);
  const std::string figures = format::counted(static_cast<int>(route_.size()) - 1, "move") +
                              " and " + format::counted(taken, "second");
  const std::string reason = opening_for(verdict, cave_) + figures + ".";
  return {verdict, reason, cave_, moves_, route_, Suggestion{end.diamonds, clock_for(taken)}};
}

Finding walk_through(const AnyCave& cave, const Moves& moves, Verdict verdict) {
  RouteTracer walk(cave, moves);
  while (!walk.run(limits::replay_steps)) {
  }
  return walk.finding(verdict);
}

}  // namespace rockfall::editor
