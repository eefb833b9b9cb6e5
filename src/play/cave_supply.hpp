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
  // Returns the cave. If it is not ready, this deals the rest of it at once.
  generator::Dealt take(CaveId id);

 private:
  struct Entry {
    CaveId id;
    generator::Dealer dealer;
    bool ready = false;
  };

  Entry& entry_for(CaveId id);

  std::vector<Entry> entries_;  // The cave that was wanted most recently comes last.
};

}  // namespace rockfall::play
