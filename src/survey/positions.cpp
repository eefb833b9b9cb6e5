#include "survey/positions.hpp"

#include <span>

#include "base/random.hpp"
#include "generator/generator.hpp"
#include "rules/engine.hpp"
#include "solver/proof.hpp"
#include "survey/bots.hpp"

namespace rockfall::survey {
namespace {

constexpr int positions_in_a_cave = 10;
constexpr int most_moves_astray = 30;
constexpr int moves_to_a_slip = 3;
constexpr Steps longest_gap = 30;

// Leaves the position as it is if the moves would end the cave.
void extend(Position& position, std::span<const Command> moves) {
  rules::State state = position.state;
  Events events;
  for (const Command command : moves) {
    rules::advance(state, command, events);
  }
  if (state.outcome == Outcome::playing) {
    position.state = state;
    position.moves.insert(position.moves.end(), moves.begin(), moves.end());
  }
}

Position stray_from(const generator::Dealt& dealt, Random& random) {
  Position position{.cave = dealt.cave, .state = rules::start(dealt.cave)};
  extend(position,
         std::span(dealt.proof).first(random.below(static_cast<int>(dealt.proof.size()))));
  for (int left = random.between(1, most_moves_astray); left > 0; --left) {
    Moves turn(random.between(solver::fast_gap, longest_gap));
    turn.front().direction = random.below(moves_to_a_slip) == 0
                                 ? straight_directions[random.below(straight_directions.size())]
                                 : hasty_step(position.state);
    extend(position, turn);
  }
  return position;
}

}  // namespace

std::vector<Position> sloppy_positions(Mode mode, int count) {
  std::vector<Position> positions;
  positions.reserve(count);
  Random random(1);
  generator::Dealt dealt;
  for (int i = 0; i < count; ++i) {
    if (i % positions_in_a_cave == 0) {
      dealt = generator::generate({mode, 1 + (i / positions_in_a_cave)});
    }
    positions.push_back(stray_from(dealt, random));
  }
  return positions;
}

}  // namespace rockfall::survey
