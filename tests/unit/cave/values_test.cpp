// Hashes and random numbers, which must be the same everywhere, and the other small values.
#include <gtest/gtest.h>

#include <set>

#include "base/hash.hpp"
#include "base/pixels.hpp"
#include "base/random.hpp"
#include "base/result.hpp"
#include "cave/mode.hpp"

namespace rockfall {
namespace {

std::uint64_t hash_of(std::string_view text) {
  Hash hash;
  hash.add_text(text);
  return hash.value();
}

TEST(Hash, GivesThePublishedValuesOfFnv1a) {
  EXPECT_EQ(hash_of(""), 0xcbf29ce484222325U);
  EXPECT_EQ(hash_of("a"), 0xaf63dc4c8601ec8cU);
  EXPECT_EQ(hash_of("foobar"), 0x85944171f73967e8U);
}

TEST(Hash, TakesANumberLowestByteFirst) {
  Hash hash;
  hash.add_number(-2);
  EXPECT_EQ(hash.value(), hash_of("\xfe\xff\xff\xff"));
}

TEST(Hash, IsWrittenAsSixteenDigits) {
  EXPECT_EQ(hex_of(0x0123456789abcdefU), "0123456789abcdef");
}

TEST(Random, GivesThePublishedValuesOfSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

TEST(Random, BetweenReachesBothEndsAndNoFurther) {
  Random random(1);
  std::set<int> seen;
  for (int draw = 0; draw < 200; ++draw) {
    seen.insert(random.between(-1, 2));
  }
  EXPECT_EQ(seen, (std::set{-1, 0, 1, 2}));
}

TEST(Random, PercentRunsFromNeverToAlways) {
  Random random(1);
  for (int draw = 0; draw < 1000; ++draw) {
    ASSERT_FALSE(random.percent(0));
    ASSERT_TRUE(random.percent(100));
  }
}

TEST(Mode, IsFoundByItsNameButNotItsTitle) {
  EXPECT_EQ(mode_named("dash"), Mode::dash);
  EXPECT_EQ(mode_named("rockfall"), Mode::rockfall);
  EXPECT_FALSE(mode_named(title_of(Mode::dash)));
}

TEST(Result, HoldsAValueOrAnError) {
  const Result<int> zero = 0;
  const Result<int> failure = Error{"no number", 3};
  ASSERT_TRUE(zero);
  EXPECT_EQ(*zero, 0);
  ASSERT_FALSE(failure);
  EXPECT_EQ(failure.error(), (Error{"no number", 3}));
}

TEST(Box, HoldsItsNearEdgesButNotItsFarOnes) {
  const Box box{10, 20, 4, 2};
  EXPECT_TRUE(box.contains({10, 20}));
  EXPECT_FALSE(box.contains({14, 20}));
  EXPECT_FALSE(box.contains({10, 22}));
}

TEST(Box, GrowsAboutItsCentre) {
  const Box box{10, 20, 4, 2};
  EXPECT_EQ(box.grown(1), (Box{9, 19, 6, 4}));
  EXPECT_EQ(box.grown(1).centre(), (Vec{12, 21}));
  EXPECT_TRUE(box.grown(-1).empty());
}

}  // namespace
}  // namespace rockfall
