// Caves and their goals, made ahead of need, a little in each frame.
#pragma once

#include <optional>
#include <vector>

#include "cave/any/any_cave.hpp"
#include "generator/generator.hpp"
#include "generator/goal_finder.hpp"

namespace rockfall::play {

class CaveSupply {
 public:
  // Spends the slice on this cave, unless it is ready. Returns whether it was ready already, which
  // leaves the slice for another.
  bool prepare(CaveId id, solver::Nodes slice);
  // Returns the cave. If it is not ready, this deals the rest of it at once.
  generator::Dealt take(CaveId id);

  // The same for a cave's goals. They are found after the cave, which never waits for them.
  bool prepare_goals(CaveId id, solver::Nodes slice);
  Goals take_goals(CaveId id);
  [[nodiscard]] std::optional<Goals> known_goals(CaveId id) const;

  // The proof of the numbered puzzle that this cave is. Empty for any other, or for an edited one.
  Moves proof_of_puzzle(const AnyCave& cave);

 private:
  struct Entry {
    CaveId id;
    generator::Dealer dealer;
    bool ready = false;
    std::optional<generator::GoalFinder> goal_finder;  // Only while it is at work.
    std::optional<Goals> goals;
  };

  Entry& entry_for(CaveId id);

  std::vector<Entry> entries_;  // The cave that was wanted most recently comes last.
};

}  // namespace rockfall::play
