// A boulder that plugs the way out, in caves too roomy to search.
#include "solver/doom.hpp"

#include <gtest/gtest.h>

#include "support/caves.hpp"

namespace rockfall::solver {
namespace {

Doom doom_in(const Map& map, int quota = 0) {
  return doom_of(test::state_of(map, Rules::rockfall, quota));
}

TEST(DoomArgument, ABoulderInTheExitsCorridorPlugsIt) {
  EXPECT_EQ(doom_in({"...wwwww", ".P. r  X", "...wwwww"}), Doom::exit_sealed);
}

TEST(DoomArgument, ABoulderThatCanBePushedDownAPitOrPastATurningDoesNot) {
  EXPECT_EQ(doom_in({"...wwwww", ".P. r  X", "...ww ww"}), Doom::none);
  EXPECT_EQ(doom_in({"...wwXww", ".P. r  w", "...wwwww"}), Doom::none);
}

TEST(DoomArgument, CountsADiamondThatMayFallWithinReach) {
  EXPECT_EQ(doom_in({"wdw", "w w", "P.X"}, 1), Doom::none);
  EXPECT_EQ(doom_in({"wdw", "www", "P.X"}, 1), Doom::too_few_diamonds);
}

}  // namespace
}  // namespace rockfall::solver
