#include "solver/quick_loss.hpp"

#include <gtest/gtest.h>

#include "solver/tiny_caves.hpp"
#include "support/caves.hpp"

namespace rockfall::solver {
namespace {

using test::state_of;

TEST(QuickLoss, NamesItsReason) {
  EXPECT_EQ(quick_loss_of(state_of({"PdX"})), Loss::none);
  EXPECT_EQ(quick_loss_of(state_of({"Pd."})), Loss::no_exit);
  EXPECT_EQ(quick_loss_of(state_of({"PdrX"})), Loss::exit_sealed);
  EXPECT_EQ(quick_loss_of(state_of({"XPwd"})), Loss::too_few_diamonds);
}

TEST(QuickLoss, TheLastStepIsStillInTime) {
  rules::State state = state_of({"PdX"});
  state.steps = state.deadline - 7;
  EXPECT_EQ(quick_loss_of(state), Loss::none);
  ++state.steps;
  EXPECT_EQ(quick_loss_of(state), Loss::out_of_time);
}

TEST(QuickLoss, NeverCondemnsAPositionThatBruteForceWins) {
  Random random(2);
  constexpr int wanted = 2000;
  int lost = 0;
  for (int round = 0; round < 20 * wanted && lost < wanted; ++round) {
    const rules::State from = test::tiny_position(random);
    if (quick_loss_of(from) != Loss::none) {
      ++lost;
      ASSERT_FALSE(test::can_be_won(from)) << test::describe(from);
    }
  }
  EXPECT_EQ(lost, wanted);
}

}  // namespace
}  // namespace rockfall::solver
