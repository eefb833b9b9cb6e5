#include "sound/clips.hpp"

#include <gtest/gtest.h>

#include <numbers>
#include <numeric>

#include "sound/listening.hpp"

namespace rockfall::sound {
namespace {

class EveryClip : public testing::TestWithParam<std::size_t> {
 protected:
  Clip clip = static_cast<Clip>(GetParam());
  std::vector<float> samples = synthesise(clip);
};

INSTANTIATE_TEST_SUITE_P(Clips, EveryClip, testing::Range<std::size_t>(0, clip_count));

TEST_P(EveryClip, IsAudibleAndTheSameEveryTime) {
  EXPECT_GT(test::peak_of(samples), 0.7F);
  EXPECT_EQ(samples, synthesise(clip));
}

TEST_P(EveryClip, StaysUnderItsOutline) {
  const LoudnessBound bound = bound_of(clip);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    ASSERT_LE(std::abs(samples[i]), bound.ceiling(static_cast<float>(i) / sample_rate) + 1e-5F);
  }
}

TEST_P(EveryClip, StartsAndEndsWithoutAClick) {
  EXPECT_EQ(samples.front(), 0);
  EXPECT_EQ(samples.back(), 0);
  EXPECT_LT(test::peak_of(std::span(samples).first(5)), 0.01F);
  EXPECT_LT(test::peak_of(std::span(samples).last(48)), 0.001F);
}

TEST_P(EveryClip, HasNoOffset) {
  const double sum = std::accumulate(samples.begin(), samples.end(), 0.0);
  EXPECT_LT(std::abs(sum) / static_cast<double>(samples.size()), 0.005);
}

TEST_P(EveryClip, CarriesOnASpeakerWithNoBass) {
  const double whole = test::energy_of(samples);
  constexpr float cutoff = 2 * std::numbers::pi_v<float> * 400 / sample_rate;
  for (int pass = 0; pass < 2; ++pass) {
    float bass = 0;
    for (float& sample : samples) {
      bass += cutoff * (sample - bass);
      sample -= bass;
    }
  }
  EXPECT_GT(test::energy_of(samples), 0.15 * whole);
}

TEST(Clips, TheMalletIsInTune) {
  const std::vector<float> samples = synthesise(Clip::mallet);
  int cycles = 0;
  for (int i = 1; i < sample_rate; ++i) {
    cycles += samples[i - 1] < 0 && samples[i] >= 0 ? 1 : 0;
  }
  EXPECT_NEAR(cycles, 1046.5, 1);
}

}  // namespace
}  // namespace rockfall::sound
