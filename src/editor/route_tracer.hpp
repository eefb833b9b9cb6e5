// Plays moves through a cave in slices, and notes the route and what it suggests.
#pragma once

#include "editor/judge.hpp"
#include "play/game.hpp"

namespace rockfall::editor {

class RouteTracer {
 public:
  RouteTracer(AnyCave cave, Moves moves);

  // Returns whether the moves or the cave have ended.
  bool run(solver::Nodes slice);
  [[nodiscard]] bool won() const { return game_.status().outcome == Outcome::won; }
  // Once it has won.
  [[nodiscard]] Finding finding(Verdict verdict) const;

 private:
  void note_place();

  AnyCave cave_;
  Moves moves_;
  play::Game game_;
  int clock_;  // At the start.
  std::size_t next_ = 0;
  std::vector<Point> route_;
};

// All at once, for moves that are known to win.
Finding walk_through(const AnyCave& cave, const Moves& moves, Verdict verdict);

}  // namespace rockfall::editor
