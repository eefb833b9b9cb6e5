// The list of all that the reader ignored, defaulted or cut.
#include "format/omissions.hpp"

#include <gtest/gtest.h>

#include "format/any_cave.hpp"
#include "format/samples.hpp"
#include "format/set_info.hpp"

namespace rockfall::format {
namespace {

using test::refused;
using test::repeated;
using test::replaced;

// The lines of `game` start at line 3. If there is one of them, those of `cave` start at line 5.
std::string file_with(const std::string& cave, const std::string& game = ";") {
  return "[BDCFF]\n[game]\n" + game + "\n[cave]\n" + cave + "\n[/cave]\n[/game]\n[/BDCFF]\n";
}

struct Reading {
  Result<AnyCave> cave;
  std::vector<Error> omissions;
};

Reading reading_of(const std::string& text, std::size_t position = 0) {
  const Result<Section> root = read_cave_file(text);
  if (!root) {
    return {root.error(), {}};
  }
  Omissions omissions;
  Result<AnyCave> cave = read_any_cave(caves_in(*root).at(position), 1, 0, omissions);
  return {std::move(cave), omissions.list()};
}

struct Slip {
  const char* text;
  int line;
  const char* words;
};

void expect_only(const Reading& reading, const Slip& slip) {
  SCOPED_TRACE(slip.text);
  ASSERT_TRUE(reading.cave) << reading.cave.error().message;
  ASSERT_EQ(reading.omissions.size(), 1U);
  EXPECT_TRUE(refused(Result<int>(reading.omissions[0]), slip.line, slip.words));
}

void expect_clean(const std::string& text) {
  SCOPED_TRACE(text);
  const Reading reading = reading_of(text);
  ASSERT_TRUE(reading.cave) << reading.cave.error().message;
  for (const Error& omission : reading.omissions) {
    ADD_FAILURE() << omission.line << ": " << omission.message;
  }
}

TEST(Omissions, NamesEachSlipInAClassicCave) {
  for (const Slip& slip : std::vector<Slip>{
           {"NoTimeLimit=true", 5, "ignored \"NoTimeLimit=true\""},
           {"Rules: dash", 5, "Key=value"},
           {"\u200BCaveTime=30", 5, "\"<U+200B>CaveTime=30\""},
           {"CaveTime=30s", 5, "whole number"},
           {"CaveTime=", 5, "no value"},
           {"CaveTime=50 40 x 20", 5, "ignored \"x 20\" in"},
           {"CaveTime=6 5 4 3 2 1", 5, "ignored \"1\" in"},
           {"CaveTime=30\nCaveTime=40", 5, "line 6 sets it again"},
           {"PALTiming=si", 5, "true or false"},
           {"SlimePermeability=0,5", 5, "fraction"},
           {"Size=10x5", 5, "a width and a height"},
           {"Size=10 0", 5, "ignored \"0\" in"},
           {"Size=10", 5, "height is missing"},
           {"Size=10 5 0 0", 5, "four numbers"},
           {"Effect=BOULDERfalling DIAMOND", 5, "no effect of that name"},
           {"Effect=ACIDEffect", 5, "an element is needed"},
           {"AcidProperties=DIRTT 0.5", 5, "an element is needed"},
           {"Engine=BD9", 5, "BD1, BD2"},
           {"Gravitation=sideways", 5, "down, left, up or right"},
           {"Effect=ACIDEffect DIRT WALL", 5, "takes one element"},
           {"[objects]\nPoint=6 1 DIRTT\n[/objects]", 6, "\"DIRTT\" is not an element"},
           {"Selectable=maybe", 5, "true or false"},
           {"GoalDiamonds=many", 5, "whole number"},
           {"GoalTime=12.5", 5, "whole number"},
           {"GoalTime=-3", 5, "counts as 0"},
           {"GoalTime=30 20", 5, "ignored \"20\" in"},
           {"Lives=5", 5, "belongs in [game]"},
           {"[object]\nPoint=1 1 WALL\n[/object]", 5, "ignored \"[object]\""},
           {"[mapcodes]\nj=DIAMOND\n[/mapcodes]", 5, "belongs in [game]"},
           {"[objects]\nPoint=6,1 DIAMOND\n[/objects]", 6, "Point takes x y ELEMENT"},
           {"[objects]\nCircle=6 1 2 WALL\n[/objects]", 6, "not a drawing command"},
           {"[objects]\nPoint=6 1 WALL DIRT\n[/objects]", 6, "ignored \"DIRT\" in"},
           {"[objects]\n[Level=2-4]\n[/Level]\n[/objects]", 6, "\"2-4\" in a list of levels"},
           {"[objects]\n[Level=5]\nPoint=1\n[/Level]\n[/objects]", 7, "Point takes"},
           {"[map]\nWW\n[/map]\n[map]\nPX\n[/map]", 8, "only one map"},
           {"Size=2 2\n[map]\nWWW\nWWW\n[/map]", 7, "3 cells is cut to 2 (as in 1 more row)"},
           {"Size=2 1\n[map]\nWW\nWW\n[/map]", 8, "cut to 1 row"},
           {"Size=2 3\n[map]\nWW\nWW\n[/map]", 6, "has 2 of 3 rows"},
           {"[map]\nWWW\nW\nWWW\n[/map]", 7, "has 1 of 3 cells"},
           {"Size=2 1\n[map]\n    WW\n[/map]", 7, "indented by 4 spaces"},
           {"[replay]\nLevel=9\n[/replay]", 6, "counts as 5"},
           {"[replay]\nRandomSeed=0x10\n[/replay]", 6, "counts as 0"},
           {"[replay]\nSeed=3\n[/replay]", 6, "no such setting"},
       }) {
    expect_only(reading_of(file_with(slip.text)), slip);
  }
  expect_only(reading_of(file_with("[map]\n" + repeated("W", 50) + "\n[/map]")),
              {"a wide map", 6, "no Size line is 40 x 22"});
}

TEST(Omissions, NamesEachSlipAroundTheCaves) {
  for (const Slip& slip : std::vector<Slip>{
           {"CaveSize=46 3", 3, "ignored \"CaveSize=46 3\""},
           {"FrameTime=7.5", 3, "whole number"},
           {"Lives=three", 3, "whole number"},
           {"GoalTime=30", 3, "belongs in a [cave]"},
           {"Lives=0", 3, "counts as 1"},
           {"Levels=7", 3, "counts as 5"},
           {"[mapcodes]\njj=DIAMOND\n[/mapcodes]", 4, "one symbol"},
           {"[replay]\nMovements=r\n[/replay]", 3, "belongs in a [cave]"},
           {"[cvae]\nName=Lost\n[/cvae]", 3, "ignored \"[cvae]\""},
       }) {
    expect_only(reading_of(file_with("Name=A", slip.text)), slip);
  }
  expect_only(reading_of("CaveTime=9\n[cave]\n[/cave]"), {"above", 1, "belongs in a [cave]"});
}

TEST(Omissions, NamesWhatOurOwnRulesIgnore) {
  const std::string example = test::data_file("example.bd");
  for (const Slip& slip : std::vector<Slip>{{"TargetFps=7.5", 8, "no such setting"},
                                            {"DiamondValue=5", 8, "only a classic cave"}}) {
    expect_only(reading_of(replaced(example, "Size", slip.text + std::string("\nSize"))), slip);
  }
  expect_only(reading_of(replaced(example, "8 4", "8 4 0 0 3 3")), {"a part", 8, "\"0 0 3 3\" in"});
  expect_clean(replaced(example, "8 4", "8 4 0 0 7 3"));
}

TEST(Omissions, SaysNothingOfWhatDoesNotAffectPlay) {
  expect_clean("From: me\nSee x=1\n" + test::data_file("example.bd") + "Bye");
  expect_clean(
      file_with("; note\nAuthor=Me\nDiamond.sound=false\nAmoeba2Time=5\nColors=C64DTV01\n"
                "Effect=NITROEXPLOSIONeffect WALL\nDiamondValue=5\nCaveTime=9\nCaveTime=9\n"
                "SlimeProperties=DIAMOND DIAMONDf BOULDER BOULDERf NUT NUTf\n"
                "[highscore]\n5 Me\n[/highscore]\n[map]\nWWW  \nWPX\n[/map]",
                "TitleScreenScroll=abc\nLives=5 9\nCaves=1\nCaveTime=20"));
}

TEST(Omissions, ARemarkMayFollowAnyValue) {
  const std::string text = file_with(
      "Engine=BD1 ; old\nGravitation=down ; as ever\nCaveTime=30 ; seconds\n[map]\nj\n[/map]\n"
      "[objects]\n; a box\nFillRect=1 1 3 3 WALL ; here\n[/objects]",
      "[mapcodes]\nLength=1 ; one letter\nj=DIAMOND ; a gem\n[/mapcodes]");
  expect_clean(text);
  EXPECT_EQ((*reading_of(text).cave->classic()->map)[Point{}], classic::Element::diamond);
}

TEST(Omissions, AFileOfJunkMakesAShortList) {
  const std::string text =
      "[game]\n" + repeated("junk\n", 500) + repeated("[cave]\n[/cave]\n", 2) + "[/game]";
  const std::vector<Error> first = reading_of(text).omissions;
  ASSERT_EQ(first.size(), 101U);
  EXPECT_TRUE(refused(Result<int>(first.back()), 102, "400 more problems"));
  const std::vector<Error> second = reading_of(text, 1).omissions;
  ASSERT_EQ(second.size(), 6U);
  EXPECT_TRUE(refused(Result<int>(second.back()), 7, "495 more problems"));
}

TEST(UnknownSymbols, AreNamedWithTheirLineAndColumn) {
  const Reading reading = reading_of(file_with("[map]\nWP*W\nW\u00A7*W\n[/map]"));
  EXPECT_EQ(((*reading.cave->classic()->map)[{2, 0}]), classic::Element::unknown);
  ASSERT_EQ(reading.omissions.size(), 2U);
  EXPECT_TRUE(refused(Result<int>(reading.omissions[0]), 6, "found \"*\" in column 3"));
  EXPECT_TRUE(refused(Result<int>(reading.omissions[1]), 7, "in column 2"));
}

TEST(UnknownSymbols, ThatAnEditorPutsInAreRefused) {
  for (const std::string symbol : {"\t", "\u00A0", "\u2026"}) {
    const Reading reading = reading_of(file_with("[map]\nWP" + symbol + "W\n[/map]"));
    EXPECT_TRUE(refused(reading.cave, 6, "in column 3 of the map; an editor"));
  }
}

TEST(UnclosedFiles, PlayAndSaySoAtTheirLastCave) {
  const std::string text = "[BDCFF]\n[game]\n[cave]\n[/cave]\n[cave]\n[/cave]\n";
  expect_clean(text);
  expect_only(reading_of(text, 1), {"unclosed", 2, "ends without [/game]"});
  for (const char* tidy :
       {"[BDCFF]\n[game]\n[cave]\n[/cave]\n[/BDCFF]", "[cave]\n[/cave]\n[/game]\n[/BDCFF]"}) {
    expect_clean(tidy);
  }
}

TEST(UnclosedFiles, ACutCaveIsRefusedEvenAfterSaving) {
  const std::string text = "[BDCFF]\n[game]\n[cave]\n[/cave]\n\n[cave]\n[map]\nWW";
  expect_clean(text);
  EXPECT_TRUE(refused(reading_of(text, 1).cave, 6, "ends too soon"));
  EXPECT_TRUE(refused(reading_of(write_tree(*read_tree(text)), 1).cave, 7, "ends too soon"));
}

TEST(Levels, AreAsManyAsTheFileSays) {
  const auto levels = [](const std::string& text) {
    return levels_in(caves_in(*read_cave_file(text)));
  };
  EXPECT_EQ(levels(file_with("Name=A", "Levels=1")), 1);
  EXPECT_EQ(levels(file_with("Name=A", "Levels=3")), 3);
  EXPECT_EQ(levels(file_with("Name=A")), 5);
  EXPECT_EQ(levels(file_with("Rules=dash", "Levels=5")), 1);
  EXPECT_EQ(levels(file_with("Name=A", "Levels=1") + file_with("Name=B", "Levels=2")), 2);
}

TEST(Costs, AMazeCountsTenfold) {
  const auto maze = [](const std::string& corner) {
    return reading_of(file_with("[objects]\nMaze=0 0 " + corner +
                                " 1 1 50 1 2 3 4 5 WALL DIRT braid\n[/objects]"))
        .cave;
  };
  EXPECT_TRUE(maze("255 255"));
  EXPECT_TRUE(refused(maze("1999 1990"), 6, "4,000,000"));
}

TEST(Costs, AShortFileCannotAskForEndlessSettingUp) {
  const std::string fill = "[objects]\nFillRect=0 0 1999 1990 WALL\n[/objects]\n";
  const std::string replay = "[replay]\n.\n[/replay]\n";
  EXPECT_TRUE(read_cave_file(file_with(fill + repeated(replay, 12))));
  EXPECT_TRUE(
      refused(read_cave_file(file_with(fill + repeated(replay, 13))), 4, "50,000,000 cells"));
  const std::string caves = repeated("[cave]\n[/cave]\n", 800);
  EXPECT_TRUE(refused(read_cave_file("[game]\nSize=256 256\n" + caves), 1527, "50,000,000 cells"));
  const std::string codes = "[mapcodes]\nj=" + repeated("A", 16'000) + "\n[/mapcodes]\n";
  EXPECT_TRUE(refused(read_cave_file(codes + caves), 1052, "8 MB"));
}

}  // namespace
}  // namespace rockfall::format
