#include "format/moves.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "format/samples.hpp"

namespace rockfall::format {
namespace {

using test::refused;

TEST(Moves, ReadsEveryKindOfWord) {
  EXPECT_EQ(*read_moves(" .2 l\tR  ur DL F k dk u0"), (Moves{{},
                                                             {},
                                                             {Direction::left},
                                                             {Direction::right, true},
                                                             {Direction::up_right},
                                                             {Direction::down_left, true},
                                                             {Direction::none, true},
                                                             {Direction::none, false, true},
                                                             {Direction::down, false, true}}));
}

TEST(Moves, WritesRunsWithCounts) {
  EXPECT_EQ(write_moves(*read_moves(". .13 l l2 R1 ru2 k")), ".14 l3 R ur2 k");
  EXPECT_EQ(write_moves({}), "");
}

TEST(Moves, RefusesWhatIsNotOneMove) {
  for (const std::string word : {"x", "12", "rr", "ud", "ulr", "r2d", "r-1", "..", "r,"}) {
    EXPECT_TRUE(refused(read_moves("d " + word), 0, "the move \"" + word + '"'));
  }
}

TEST(Moves, NamesTheLimit) {
  EXPECT_EQ(read_moves(".999999 r")->size(), 1'000'000U);
  EXPECT_TRUE(refused(read_moves(".1000000 r"), 0, "limit of 1,000,000 steps"));
  EXPECT_TRUE(refused(read_moves("r18446744073709551617"), 0, "limit of 1,000,000 steps"));
}

RC_GTEST_PROP(Moves, RoundTrip, ()) {
  Moves moves;
  for (int runs = *rc::gen::inRange(0, 20); runs > 0; --runs) {
    const Command command{static_cast<Direction>(*rc::gen::inRange(0, 9)),
                          *rc::gen::arbitrary<bool>(), *rc::gen::arbitrary<bool>()};
    moves.insert(moves.end(), *rc::gen::inRange(1, 15), command);
  }
  const Result<Moves> again = read_moves(write_moves(moves));
  RC_ASSERT(again && *again == moves);
}

}  // namespace
}  // namespace rockfall::format
