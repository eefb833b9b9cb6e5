#include <gtest/gtest.h>

#include "format/any_cave.hpp"
#include "format/set_info.hpp"

namespace rockfall::format {
namespace {

Section file_of(const std::string& cave, const std::string& game = "") {
  return *read_cave_file("[BDCFF]\n[game]\n" + game + "\n[cave]\n" + cave +
                         "\n[/cave]\n[/game]\n[/BDCFF]\n");
}

Result<AnyCave> cave_of(const std::string& cave, const std::string& game = "", int level = 1) {
  return read_any_cave(caves_in(file_of(cave, game)).at(0), level);
}

TEST(ClassicReader, TheLastValueServesHigherLevelsAndACaveOverridesItsGame) {
  const auto cave = cave_of("CaveTime=50 40", "CaveTime=9\nEngine=BD1", 4);
  const classic::Timing& timing = cave->classic()->settings.timing;
  EXPECT_EQ(timing.seconds, 40);
  EXPECT_EQ(timing.scheduling, classic::Scheduling::bd1);
  EXPECT_EQ(timing.delay, 1);
}

TEST(ClassicReader, AnOldIntermissionIsAQuarterOfACave) {
  const auto cave = cave_of("Intermission=yes\nSize=20 12");
  EXPECT_EQ(cave->classic()->size, (Size{40, 22}));
  EXPECT_EQ(cave->classic()->looks.window, (classic::CellBox{{}, {19, 11}}));
}

TEST(ClassicReader, ColoursComeInThreeSpellings) {
  EXPECT_EQ(cave_of("Colors=Black Black #102030 white Atari08")->classic()->looks.tint,
            (Tint{0x102030, 0xffffff, 0x888888}));
}

TEST(ClassicReader, AWorldIsOneOfSeven) {
  EXPECT_EQ(cave_of("World=7")->classic()->looks.world, 7);
  for (const char* line : {"World=0", "World=8", "World=Mars"}) {
    EXPECT_EQ(cave_of(line)->classic()->looks.world, 0) << line;
  }
}

TEST(ClassicReader, GravityThatCannotBePlayedIsRefusedInPlainWords) {
  EXPECT_TRUE(
      cave_of("Gravitation=UpLeft").error().message.starts_with("this cave's gravity is diagonal"));
  EXPECT_TRUE(cave_of("Name=A", "Gravitation=none")
                  .error()
                  .message.starts_with("this cave has no gravity"));
}

TEST(ClassicReader, LaterSettingsInTheGameTravelWithACaveButLeaveItsFirstTextAlone) {
  const classic::Cave plain = *cave_of("Name=A", "CaveTime=9")->classic();
  const classic::Cave later = *cave_of("Name=A", "BiterProperties=2 NUT\nCaveTime=9")->classic();
  EXPECT_EQ(later.first_text, plain.text);
  EXPECT_EQ(plain.first_text, "");
  const Section alone = *read_cave_file(later.text);
  EXPECT_EQ(read_any_cave(caves_in(alone).at(0))->classic()->settings.biters,
            (classic::BiterRules{2, classic::Element::nut}));
}

TEST(ClassicReader, HugeDrawingsAreRefusedWithTheirLimit) {
  const auto error = [](const std::string& line) {
    return cave_of("[objects]\n" + line + "\n[/objects]").error().message;
  };
  EXPECT_NE(error("Line=0 0 2000000000 5 WALL").find("10,000"), std::string::npos);
  EXPECT_NE(error("FillRect=0 0 9000 9000 WALL").find("4,000,000"), std::string::npos);
}

TEST(SetInfo, TellsOfTheSetItsCavesAndTheirReplays) {
  const Section root = file_of("Selectable=false\n[replay]\nLevel=3\nCheckSum=-1\n[/replay]",
                               "Lives=5 7\nStory=One\\nTwo\nIntermission=true");
  EXPECT_EQ(read_set_info(root).most_lives, 7);
  EXPECT_EQ(read_set_info(root).story, "One\nTwo");
  const CaveEntry entry = caves_in(root).at(0);
  EXPECT_FALSE(read_cave_info(entry).selectable);
  EXPECT_TRUE(read_cave_info(entry).intermission);
  const ReplayInfo replay = read_replay_info(*replays_in(*entry.section).at(0));
  EXPECT_EQ(replay.level, 3);
  EXPECT_EQ(replay.checksum, 0xffffffff);
}

TEST(ClassicReader, AMalformedPartLeavesTheValuesBeforeIt) {
  const auto cave = cave_of("CaveTime=150 110 x 70\nSlimePermeability=0.5 ; half", "", 4);
  EXPECT_EQ(cave->classic()->settings.timing.seconds, 110);
  EXPECT_EQ(cave->classic()->settings.slime.chance, classic::certain / 2);
}

TEST(ClassicReader, ALaterGravitationMendsAnEarlierOne) {
  EXPECT_TRUE(cave_of("Gravitation=Down", "Gravitation=None"));
}

TEST(ClassicReader, RulesInTheGameDoNotPassForClassic) {
  const auto cave = cave_of("Name=A", "Rules=dash");
  ASSERT_FALSE(cave);
  EXPECT_EQ(cave.error().line, 3);
  EXPECT_TRUE(cave.error().message.ends_with("Rules goes in each [cave]"));
}

}  // namespace
}  // namespace rockfall::format
