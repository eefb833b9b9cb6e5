// Caves dealt ahead of need, a little in each frame.
#pragma once

#include <vector>

#include "generator/generator.hpp"

namespace rockfall::play {

class CaveSupply {
 public:
  // Spends the slice on this cave, unless it is ready. Returns whether it was ready already, which
  // leaves the slice for another.
  bool prepare(CaveId id, solver::Nodes slice);
  // Finishes the deal first, if need be.
  generator::Dealt take(CaveId id);

 private:
  struct Entry {
    CaveId id;
    generator::Dealer dealer;
    bool ready = false;
  };

  Entry& entry_for(CaveId id);

  std::vector<Entry> entries_;  // The last was wanted most recently.
};

}  // namespace rockfall::play
