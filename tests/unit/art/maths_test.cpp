#include "art/maths.hpp"

#include <gtest/gtest.h>

namespace rockfall::art {
namespace {

TEST(Maths, AWaveIsTheSine) {
  for (int step = -3000; step <= 3000; ++step) {
    const float turns = real(step) / 997;
    ASSERT_NEAR(wave(turns), std::sin(2 * std::numbers::pi * turns), 1e-6) << turns;
  }
}

}  // namespace
}  // namespace rockfall::art
