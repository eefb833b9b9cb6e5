// What one tick does to boulders and diamonds.
#include <gtest/gtest.h>

#include "support/caves.hpp"

namespace rockfall::test {
namespace {

TEST(Gravity, BoulderRollsOffAnotherWithoutFallingInTheSameTick) {
  rules::State state = state_of({"Wr W", "Wr W"});
  Events events;
  rules::run_tick(state, events);
  EXPECT_EQ(map_of(state), (Map{"W rW", "Wr W"}));
}

}  // namespace
}  // namespace rockfall::test
