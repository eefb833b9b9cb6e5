#include "solver/doom.hpp"

#include <gtest/gtest.h>

#include "solver/tiny_caves.hpp"
#include "support/caves.hpp"

namespace rockfall::solver {
namespace {

using test::state_of;

TEST(Doom, NamesItsReason) {
  EXPECT_EQ(doom_of(state_of({"PdX"})), Doom::none);
  EXPECT_EQ(doom_of(state_of({"Pd."})), Doom::no_exit);
  EXPECT_EQ(doom_of(state_of({"PdrX"})), Doom::exit_sealed);
  EXPECT_EQ(doom_of(state_of({"XPwd"})), Doom::too_few_diamonds);
}

TEST(Doom, TheLastStepIsStillInTime) {
  rules::State state = state_of({"PdX"});
  state.steps = state.deadline - 7;
  EXPECT_EQ(doom_of(state), Doom::none);
  ++state.steps;
  EXPECT_EQ(doom_of(state), Doom::out_of_time);
}

TEST(Doom, NeverCondemnsAPositionThatBruteForceWins) {
  Random random(2);
  for (int doomed = 0; doomed < 2000;) {
    const rules::State from = test::tiny_position(random);
    if (doom_of(from) != Doom::none) {
      ++doomed;
      ASSERT_FALSE(test::can_be_won(from)) << test::describe(from);
    }
  }
}

}  // namespace
}  // namespace rockfall::solver
