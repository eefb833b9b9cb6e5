// What is wrong with a cave that loads.
#include "play/problems.hpp"

#include <gtest/gtest.h>

#include "support/caves.hpp"

namespace rockfall::play {
namespace {

using test::cave_of;

TEST(CaveProblems, CountsTheDiamondsThatAFireflyCanMake) {
  using Problems = std::vector<std::string>;
  EXPECT_EQ(problems_of(cave_of({"PdQX"}, Rules::rockfall, 10)), Problems{});
  EXPECT_EQ(problems_of(cave_of({"PdQ."}, Rules::rockfall, 11)),
            (Problems{"the cave has no exit; put an X in the map",
                      "too few diamonds: the quota is 11, but the cave can give at most 10"}));
}

}  // namespace
}  // namespace rockfall::play
