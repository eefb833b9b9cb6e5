// The classic caves that come with the game.
#include <gtest/gtest.h>

#include "format/any_cave.hpp"
#include "play/game.hpp"
#include "support/files.hpp"

namespace rockfall::test {
namespace {

TEST(ShippedSet, EveryCaveIsWonByItsReplay) {
  const auto file = format::read_cave_file(test::contents_of("../caves/classic.bd"));
  ASSERT_TRUE(file);
  const std::vector<format::CaveEntry> entries = format::caves_in(*file);
  ASSERT_EQ(entries.size(), 8U);
  for (const format::CaveEntry& entry : entries) {
    const auto cave = format::read_any_cave(entry);
    ASSERT_TRUE(cave) << cave.error().message;
    const auto replays = format::replays_in(*entry.section);
    ASSERT_EQ(replays.size(), 1U) << cave->name();
    const auto moves = format::read_replay(*replays.front());
    ASSERT_TRUE(moves) << cave->name();
    EXPECT_EQ(play::replay(*cave, *moves).status().outcome, Outcome::won) << cave->name();
  }
}

}  // namespace
}  // namespace rockfall::test
