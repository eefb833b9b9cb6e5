// The fast model against the plain engine.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <string>
#include <string_view>

#include "base/random.hpp"
#include "rules/gravity.hpp"
#include "rules/move.hpp"
#include "solver/board.hpp"
#include "solver/pace.hpp"
#include "support/caves.hpp"

namespace rockfall::solver {
namespace {

rules::State strewn(Size size, std::string_view symbols, Random& random) {
  Map map(size.height, std::string(size.width, ' '));
  for (const Point at : Points(size)) {
    map[at.y][at.x] = symbols[random.below(static_cast<int>(symbols.size()))];
  }
  const int y = random.below(size.height);
  map[y][random.below(size.width)] = 'P';
  return test::state_of(map, random.percent(50) ? Rules::dash : Rules::rockfall, 2);
}

// Plays both on, past a death too, so that a dense cave is followed until it has settled.
void expect_same_play(rules::State state, Random& random) {
  const Model model(state);
  Board board = board_of(state);
  Events events;
  for (int turn = 0; turn < 30 && state.outcome != Outcome::won; ++turn) {
    state.outcome = board.outcome = Outcome::playing;
    if (random.percent(60)) {
      rules::run_tick(state, events);
      model.tick(board);
    } else {
      const Direction way = straight_directions[random.below(4)];
      rules::move_miner(state, way, events);
      RC_ASSERT(model.move(board, way) == (events.back().kind != EventKind::blocked));
    }
    RC_ASSERT(board == board_of(state));
    RC_ASSERT(at_rest(board) ==
              (rules::rocks_at_rest(state.cells) && count_cells(state.cells, is_firefly) == 0));
  }
}

RC_GTEST_PROP(FastModel, EqualsThePlainEngineOnDenseCaves, (std::uint64_t seed)) {
  Random random(seed);
  for (const std::string_view symbols :
       {"  rrd", "   rrrdRD..wX", "      rrRdD.wQoOq", "....... rrdQ", "     Rr qO"}) {
    const Size size{random.between(1, 14), random.between(1, 9)};
    expect_same_play(strewn(size, symbols, random), random);
  }
}

RC_GTEST_PROP(FastModel, EqualsThePlainEngineOnEveryCellThatItClaims, (std::uint64_t seed)) {
  std::string symbols = "      RD";
  for (const CellFacts& facts : cell_table) {
    if (is_modelled(facts.cell) && facts.cell != Cell::miner) {
      symbols += facts.symbol;
    }
  }
  Random random(seed);
  expect_same_play(strewn({8, 6}, symbols, random), random);
}

RC_GTEST_PROP(FastModel, EqualsThePlainEngineAtItsGreatestSides, (std::uint64_t seed)) {
  Random random(seed);
  const Size size = random.percent(50) ? Size{greatest_side, 3} : Size{3, greatest_side};
  expect_same_play(strewn(size, "    rrRd.Qq", random), random);
}

TEST(FastModel, PassesAContestForGapsAlongTheRow) {
  const rules::State before = test::state_of({"r r r r P", "r r r r W"});
  Board board = board_of(before);
  Model(before).tick(board);
  EXPECT_EQ(board, board_of(test::state_of({" R R R RP", "r r r r W"})));
}

RC_GTEST_PROP(TickSchedule, FallOnTheStepsOfThePlainEngine, (std::uint64_t seed)) {
  Random random(seed);
  Cave cave = test::cave_of({"PWQ"});  // The firefly turns on every tick.
  cave.tick_ms = random.between(1, 300);
  rules::State state = rules::start(cave);
  test::play(state, Moves(random.below(50)));
  const TickSchedule ticks(state);
  for (int step = 0; step < 60; ++step) {
    const rules::State before = state;
    test::play(state, Moves(1));
    const bool ticked = state.cells != before.cells;
    RC_ASSERT(ticks.between(before.steps, state.steps) == (ticked ? 1 : 0));
    RC_ASSERT((ticks.next_after(before.steps) == state.steps) == ticked);
  }
}

}  // namespace
}  // namespace rockfall::solver
