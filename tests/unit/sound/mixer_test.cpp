#include "sound/mixer.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <numbers>

#include "sound/clips.hpp"
#include "sound/listening.hpp"

namespace rockfall::sound {
namespace {

std::vector<float> render(Mixer& mixer, std::size_t frames) {
  std::vector<float> samples(2 * frames, 1.0F);
  mixer.render(samples);
  return samples;
}

TEST(Mixer, FollowsWebAudioInGainPanRateAndDelay) {
  const std::vector<float> clip = synthesise(Clip::clock);
  const double angle = (0.5 + 1) / 2 * std::numbers::pi / 2;
  constexpr std::size_t wait = sample_rate / 8;
  Mixer mixer;
  mixer.play({.clip = Clip::clock, .gain = 0.5F, .pan = 0.5F, .rate = 1.5F, .delay = 0.125F});
  EXPECT_EQ(test::peak_of(render(mixer, wait)), 0);
  const std::vector<float> heard = render(mixer, 1000);
  for (std::size_t i = 0; i < 1000; ++i) {
    const double expected = 0.5 * (clip[3 * i / 2] + clip[((3 * i) + 1) / 2]) / 2;
    ASSERT_NEAR(heard[2 * i], expected * std::cos(angle), 1e-4);
    ASSERT_NEAR(heard[(2 * i) + 1], expected * std::sin(angle), 1e-4);
  }
}

TEST(Mixer, SumsItsCuesAndThenFallsIdle) {
  Mixer one;
  Mixer two;
  one.play({.clip = Clip::step, .gain = 0.5F});
  two.play({.clip = Clip::step, .gain = 0.25F});
  two.play({.clip = Clip::step, .gain = 0.25F});
  EXPECT_FALSE(two.idle());
  EXPECT_EQ(render(one, sample_rate / 10), render(two, sample_rate / 10));
  EXPECT_TRUE(two.idle());
}

TEST(Mixer, SilenceFadesWithinTenMillisecondsAndDropsWhatWaits) {
  Mixer mixer;
  mixer.play({.clip = Clip::mallet});
  mixer.play({.clip = Clip::win, .delay = 1});
  render(mixer, 1000);
  mixer.silence();
  EXPECT_GT(test::peak_of(render(mixer, 48)), 0.3F);
  render(mixer, 300);
  EXPECT_LT(test::peak_of(render(mixer, 132)), 0.1F);
  EXPECT_TRUE(mixer.idle());
}

TEST(Mixer, IgnoresACueThatCannotBePlayed) {
  Mixer mixer;
  mixer.play({.rate = 0});
  mixer.play({.gain = std::numeric_limits<float>::quiet_NaN()});
  EXPECT_TRUE(mixer.idle());
}

}  // namespace
}  // namespace rockfall::sound
