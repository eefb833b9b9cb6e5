// Codes of version 2, which hold a cave file.
#include <gmock/gmock.h>

#include "base/random.hpp"
#include "cave/limits.hpp"
#include "format/any_cave.hpp"
#include "format/code_body.hpp"
#include "format/lone_cave.hpp"
#include "format/range_coder.hpp"
#include "format/samples.hpp"
#include "format/text_model.hpp"

namespace rockfall::format {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* two_caves =
    "; a remark\n[BDCFF]\n[mapcodes]\nj=DIAMOND\n[/mapcodes]\n[game]\nName=Пещеры\nAuthor=Zoë\n"
    "Story=Of the set\nCaveTime=77\nOdd=kept\n"
    "[cave]\nName=One\nGoalTime=9\nSize=5 3\n[map]\nWWWWW\nWPjXW\nWWWWW\n[/map]\n"
    "[replay]\nMovements=r9\n[/replay]\n[/cave]\n"
    "[cave]\nName=Two\nRules=dash\nAuthor=Another\nStory=Its own\nDiamondsRequired=1\n"
    "FrameTime=150\n[map]\nWWWWW\nWPdXW\nWWWWW\n[/map]\n[/cave]\n[/game]\n[/BDCFF]\n";

Result<std::string> code_of_set(const std::string& file) {
  return write_code({.file = file, .whole_set = true});
}

// As a writer that checks nothing would make it.
std::string forged_body(std::uint32_t number, std::uint32_t bytes, std::string text) {
  std::uint32_t level = 1;
  std::uint32_t seed = 0;
  RangeCoder coder;
  coder.code_numbers({&number, &level, &seed, &bytes});
  code_file_text(coder, text);
  return coder.finish();
}

TEST(FileCode, KeepsEveryByteOfASetButItsLineEnds) {
  const std::string code = *code_of_set(two_caves);
  EXPECT_THAT(code, StartsWith("RFcave2"));
  const Result<Shared> read = read_code("Look: https://example.org/#" + code + ".");
  ASSERT_TRUE(read) << read.error().message;
  EXPECT_TRUE(read->whole_set);
  EXPECT_EQ(read->file, two_caves);
  EXPECT_EQ(*code_of_set(test::replaced(two_caves, "\n", "\r\n")), code);
}

TEST(FileCode, IsWrittenAsItWasReleased) {
  for (const char* name : {"released/set-link.txt", "released/cave-link.txt"}) {
    const std::string message = test::data_file(name);
    const Result<Shared> read = read_code(message);
    ASSERT_TRUE(read) << name;
    EXPECT_THAT(message, HasSubstr(*write_code(*read)));
  }
}

TEST(FileCode, ACaveWithNoReplayKeepsItsLevelAndSeed) {
  const Section root = *read_cave_file(two_caves);
  const CaveEntry entry = caves_in(root).front();
  const Shared sent{.cave = *read_any_cave(entry, 3, 4'000'000'000),
                    .number = 7,
                    .file = file_of_one(entry, read_set_info(root), false)};
  EXPECT_EQ(*read_code(*write_code(sent)), sent);
}

TEST(FileCode, ACaveAlonePlaysTheSameAndKeepsItsAuthorStoryAndGoals) {
  const Section root = *read_cave_file(two_caves);
  std::vector<CaveInfo> infos;
  for (const CaveEntry& entry : caves_in(root)) {
    const std::string file = file_of_one(entry, read_set_info(root), false);
    const Section alone = *read_cave_file(file);
    EXPECT_EQ(*read_any_cave(caves_in(alone).front()), *read_any_cave(entry));
    EXPECT_TRUE(replays_in(*caves_in(alone).front().section).empty());
    infos.push_back(read_lone_cave_info(file));
  }
  EXPECT_EQ(infos[0].author + "/" + infos[0].story, "Zoë/");
  EXPECT_EQ(infos[0].goals, (Goals{.seconds = 9}));
  EXPECT_EQ(infos[1].author + "/" + infos[1].story, "Another/Its own");
}

TEST(FileCode, RefusesWhatIsPastALimit) {
  EXPECT_THAT(code_of_set(std::string(limits::unpacked_link_bytes + 1, 'a')).error().message,
              HasSubstr("more than 1 MB"));
  EXPECT_THAT(read_file_body(forged_body(0, UINT32_MAX, "")).error().message,
              HasSubstr("more than 1 MB"));
  Random random(1);
  std::string noise(limits::link_bytes, ' ');
  for (char& letter : noise) {
    letter = base62[random.below(base62.size())];
  }
  EXPECT_THAT(code_of_set(noise).error().message, HasSubstr("would not fit"));
}

TEST(FileCode, RefusesWhatTheGameWouldNotWrite) {
  const std::string file = two_caves;
  const auto bytes = static_cast<std::uint32_t>(file.size());
  EXPECT_TRUE(read_file_body(forged_body(0, bytes, file)));
  EXPECT_FALSE(read_file_body(forged_body(1, bytes, file))) << "one cave, but the file has two";
  EXPECT_FALSE(read_file_body(forged_body(0, 100 * bytes, file))) << "the digits run out";
  EXPECT_THAT(read_file_body(forged_body(0, 5, "hello")).error().message,
              HasSubstr("cannot be read"));
  EXPECT_THAT(read_code("RFcave1" + code_of_set(file)->substr(7)).error().message,
              HasSubstr("was changed"));
}

}  // namespace
}  // namespace rockfall::format
