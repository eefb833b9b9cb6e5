// Deals cave N of a mode with its proof: the same cave on every machine, every time.
#pragma once

#include "cave/cave.hpp"
#include "cave/command.hpp"
#include "cave/mode.hpp"
#include "solver/answer.hpp"

namespace rockfall::generator {

struct Dealt {
  Cave cave;
  Moves proof;

  bool operator==(const Dealt&) const = default;
};

// Deals a cave a little at a time, so that no frame waits for it.
class Dealer {
 public:
  explicit Dealer(CaveId id) : id_(id) {}

  // Does about `slice` nodes' worth of work, and returns whether the cave is ready. The cave does
  // not depend on how the work was sliced.
  bool run(solver::Nodes slice);
  // Once `run` has returned true.
  [[nodiscard]] const Dealt& dealt() const { return dealt_; }

 private:
  CaveId id_;
  int attempts_ = 0;
  bool ready_ = false;
  Dealt dealt_;
};

Dealt generate(CaveId id);

}  // namespace rockfall::generator
