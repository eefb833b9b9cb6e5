#include "survey/curve.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "rules/engine.hpp"
#include "survey/bots.hpp"

namespace rockfall::survey {

bool proof_meets_a_firefly(const generator::Dealt& dealt) {
  rules::State state = rules::start(dealt.cave);
  Grid<std::uint8_t> flown(state.cells.size());
  std::vector<Point> walked;
  Events events;
  for (const Command command : dealt.proof) {
    events.clear();
    rules::advance(state, command, events);
    if (command.direction == Direction::none) {
      continue;
    }
    walked.push_back(state.miner);
    for (const Point at : state.cells.points()) {
      if (is_firefly(state.cells[at])) {
        flown[at] = 1;
      }
    }
  }
  return std::ranges::any_of(walked, [&](Point at) { return flown[at] != 0; });
}

void Tally::add(const generator::Dealt& dealt) {
  ++caves;
  hasty_wins += play(Bot::hasty, dealt.cave).outcome == Outcome::won ? 1 : 0;
  careful_wins += play(Bot::careful, dealt.cave).outcome == Outcome::won ? 1 : 0;
  fireflies_met += proof_meets_a_firefly(dealt) ? 1 : 0;
}

}  // namespace rockfall::survey
