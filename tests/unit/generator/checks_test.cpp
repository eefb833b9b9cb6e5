#include "generator/checks.hpp"

#include <gtest/gtest.h>

#include "generator/common/reach.hpp"
#include "generator/settle.hpp"
#include "support/caves.hpp"

namespace rockfall::generator {
namespace {

Cells drawn(const Map& map) {
  return test::cave_of(map).cells;
}

TEST(Reach, TreatsBouldersAsWallsEvenIfTheyCouldBePushed) {
  const Reach reach = reach_of(drawn({"dPr dX"}));
  EXPECT_EQ(reach.diamonds, 1);
  EXPECT_FALSE(reach.exit);
}

TEST(Reach, StopsAtWallAndSteel) {
  EXPECT_EQ(reach_of(drawn({"dwPWd"})).diamonds, 0);
}

TEST(Reach, PassesThroughFirefliesButNotThroughTheExit) {
  const Reach reach = reach_of(drawn({"P.QdXd"}));
  EXPECT_EQ(reach.diamonds, 1);
  EXPECT_TRUE(reach.exit);
}

TEST(Route, TakesTheNearestDiamondsAndThenTheExit) {
  EXPECT_EQ(route_length(drawn({"d..P.d.X"}), 1), 2 + 2);
  EXPECT_EQ(route_length(drawn({"d..P.d.X"}), 2), 2 + 5 + 7);
}

TEST(Settle, DropsAndRollsRocksUntilTheyRest) {
  Cells cells = drawn({" r",  //
                       " d",  //
                       "  "});
  ASSERT_TRUE(settle(cells));
  EXPECT_EQ(cells, drawn({"  ",  //
                          "  ",  //
                          "rd"}));
}

TEST(Settle, RefusesARockThatLeansOnAFirefly) {
  Cells cells = drawn({"r.",  //
                       "Q "});
  EXPECT_FALSE(settle(cells));
}

TEST(Start, IsUnsafeUnderABoulderOrADiamond) {
  EXPECT_FALSE(start_is_safe(drawn({"r", "P"})));
  EXPECT_FALSE(start_is_safe(drawn({"d", "P"})));
  EXPECT_TRUE(start_is_safe(drawn({"r", ".", "P"})));
}

TEST(Start, IsUnsafeBesideAFireflysPocket) {
  EXPECT_FALSE(start_is_safe(drawn({"P   Q"})));
  EXPECT_TRUE(start_is_safe(drawn({"P . Q"})));
}

TEST(FirefliesInTheWay, MayGuardTheExit) {
  EXPECT_TRUE(fireflies_are_in_the_way(drawn({"Pd Q X"}), 1));
}

TEST(FirefliesInTheWay, MayGuardDiamondsOnlyIfTheQuotaNeedsThem) {
  EXPECT_TRUE(fireflies_are_in_the_way(drawn({"XPd Q d"}), 2));
  EXPECT_FALSE(fireflies_are_in_the_way(drawn({"XPd Q d"}), 1));
}

TEST(FirefliesInTheWay, AreNeverSealedOff) {
  EXPECT_FALSE(fireflies_are_in_the_way(drawn({" QwPd Q X"}), 1));
}

}  // namespace
}  // namespace rockfall::generator
