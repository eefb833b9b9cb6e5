#include "solver/quick_loss.hpp"

#include <gtest/gtest.h>

#include "solver/tiny_caves.hpp"
#include "support/caves.hpp"

namespace rockfall::solver {
namespace {

using test::state_of;

TEST(Loss, NamesItsReason) {
  EXPECT_EQ(quick_loss_of(state_of({"PdX"})), Loss::none);
  EXPECT_EQ(quick_loss_of(state_of({"Pd."})), Loss::no_exit);
  EXPECT_EQ(quick_loss_of(state_of({"PdrX"})), Loss::exit_sealed);
  EXPECT_EQ(quick_loss_of(state_of({"XPwd"})), Loss::too_few_diamonds);
}

TEST(Loss, TheLastStepIsStillInTime) {
  rules::State state = state_of({"PdX"});
  state.steps = state.deadline - 7;
  EXPECT_EQ(quick_loss_of(state), Loss::none);
  ++state.steps;
  EXPECT_EQ(quick_loss_of(state), Loss::out_of_time);
}

TEST(Loss, NeverCondemnsAPositionThatBruteForceWins) {
  Random random(2);
  for (int doomed = 0; doomed < 2000;) {
    const rules::State from = test::tiny_position(random);
    if (quick_loss_of(from) != Loss::none) {
      ++doomed;
      ASSERT_FALSE(test::can_be_won(from)) << test::describe(from);
    }
  }
}

}  // namespace
}  // namespace rockfall::solver
