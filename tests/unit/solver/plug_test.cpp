// A boulder that plugs the way out, in caves too roomy to search.
#include "solver/quick_loss.hpp"

#include <gtest/gtest.h>

#include "support/caves.hpp"

namespace rockfall::solver {
namespace {

Loss loss_in(const Map& map, int quota = 0) {
  return quick_loss_of(test::state_of(map, Rules::rockfall, quota));
}

TEST(QuickLoss, ABoulderInTheExitsCorridorPlugsIt) {
  EXPECT_EQ(loss_in({"...wwwww", ".P. r  X", "...wwwww"}), Loss::exit_sealed);
}

TEST(QuickLoss, ABoulderThatCanBePushedDownAPitOrPastATurningDoesNot) {
  EXPECT_EQ(loss_in({"...wwwww", ".P. r  X", "...ww ww"}), Loss::none);
  EXPECT_EQ(loss_in({"...wwXww", ".P. r  w", "...wwwww"}), Loss::none);
}

TEST(QuickLoss, CountsADiamondThatMayFallWithinReach) {
  EXPECT_EQ(loss_in({"wdw", "w w", "P.X"}, 1), Loss::none);
  EXPECT_EQ(loss_in({"wdw", "www", "P.X"}, 1), Loss::too_few_diamonds);
}

}  // namespace
}  // namespace rockfall::solver
