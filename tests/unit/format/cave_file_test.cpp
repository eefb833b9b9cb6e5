#include "format/cave_file.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "format/moves.hpp"
#include "format/samples.hpp"
#include "support/caves.hpp"

namespace rockfall::format {
namespace {

using test::cave_of;
using test::refused;
using test::repeated;
using test::replaced;

std::string example() {
  return test::data_file("example.bd");
}

std::string example_with(const std::string& from, const std::string& to) {
  return replaced(example(), from, to);
}

Result<Cave> first_cave(const std::string& text) {
  const Result<Section> root = read_cave_file(text);
  if (!root) {
    return root.error();
  }
  const CaveEntry entry = caves_in(*root).at(0);
  return read_cave(*entry.section, entry.defaults);
}

Result<Moves> first_replay(const std::string& text) {
  const Result<Section> root = read_cave_file(text);
  return root ? read_replay(*replays_in(*caves_in(*root).at(0).section).at(0)) : root.error();
}

void expect_the_example(const std::string& text) {
  SCOPED_TRACE(text);
  Cave expected = cave_of({"WWWWWWWW", "WP.r.wXW", "W...d..W", "WWWWWWWW"});
  expected.name = "Café";
  const Result<Cave> cave = first_cave(text);
  ASSERT_TRUE(cave) << cave.error().message;
  EXPECT_EQ(*cave, expected);
  EXPECT_EQ(write_moves(*first_replay(text)), ".11 d .11 r .11 r .11 r .14 r .11 r .11 u");
}

TEST(CaveFile, ReadsAndWritesTheExample) {
  expect_the_example(example());
  Section section = write_cave(*first_cave(example()));
  section.add(write_replay(*first_replay(example())));
  EXPECT_EQ(write_cave_file({section}), example());
}

TEST(CaveFile, ReadsAnyLineEndsAndSpacing) {
  for (const char* line_end : {"\r\n", "\r", "\r\r\n", "\n\n", "  \n", "\t\n", "\n \n"}) {
    expect_the_example(example_with("\n", line_end));
  }
  expect_the_example(example_with("[/BDCFF]\n", "[/BDCFF]"));
  expect_the_example(example_with("=", " = "));
  expect_the_example(example_with("[", "  ["));
  expect_the_example(example_with("8 4", "8 \t 4"));
}

TEST(CaveFile, ReadsAnyEncoding) {
  const std::string latin1 = example_with("é", "\xE9");
  std::string little_endian;
  std::string big_endian;
  for (const char letter : latin1) {
    little_endian += {letter, '\0'};
    big_endian += {'\0', letter};
  }
  for (const std::string& text : {latin1, "\uFEFF" + example(), "\xFF\xFE" + little_endian,
                                  "\xFE\xFF" + big_endian, little_endian, big_endian}) {
    expect_the_example(text);
  }
}

TEST(CaveFile, ReadsOtherWaysToSayTheSame) {
  expect_the_example("Here is my cave:\n[draft]\n" + example());
  expect_the_example(replaced(example_with("[cave]", "[CAVE]"), "Rules=dash", "rULES=Dash"));
  expect_the_example(example_with("Size=8 4\n", ""));
  expect_the_example(example_with("Size=8 4", "Size=8 4 0 0 7 3"));
  expect_the_example(example_with("CaveTime=30", "CaveTime=30 30 30 30 30"));
  expect_the_example(example_with("CaveTime=30", "CaveTime=30\nCaveTime=30"));
  expect_the_example(example_with(" .14", "\nScore=3\n; note\nMovements=.14\n"));
}

TEST(CaveFile, ReadsAFileAsItStandsInAForumPost) {
  const std::string unended = example_with("[/BDCFF]\n", "[/BDCFF]");
  expect_the_example("[code]" + unended + "[/code]");
  expect_the_example("[quote][code=text]" + unended + "[/code][/quote] Have fun");
  expect_the_example("```" + unended + "```");
  expect_the_example("Here it is: " + example());
  for (const char* title :
       {"[Cave] of the week", "[BDCFF] my cave", "[map] 3", "It is my [cave]"}) {
    expect_the_example(title + ("\n" + example()));
  }
  for (const std::string indent : {"    ", "\t"}) {
    expect_the_example(indent + example_with("\n", "\n" + indent));
    expect_the_example(replaced(example_with("Size=8 4\n", ""), "\n", "\n" + indent));
  }
}

TEST(CaveFile, ReadsARemarkAfterAValue) {
  for (const std::string value : {"=dash", "8 4", "=30", ".11 u"}) {
    expect_the_example(example_with(value, value + " ; see above"));
  }
}

TEST(CaveFile, InheritsSettingsFromTheGame) {
  expect_the_example(replaced(example_with("CaveTime=30\n", ""), "[game]",
                              "[game]\nName=Set\nCaveTime=30\nFrameTime=99"));
}

TEST(CaveFile, NamesTheLineAndCauseOfEachFault) {
  struct Fault {
    const char* from;
    const char* to;
    int line;
    const char* words;
  };
  for (const Fault& fault : std::vector<Fault>{
           {"cave]", "grotto]", 1, "found no cave"},
           {"Rules=dash\n", "", 5, "classic cave"},
           {"=dash", "=chess", 7, "\"Rules=chess\"; Rules is dash or rockfall"},
           {"8 4", "8x4", 8, "a width and a height"},
           {"8 4", "8 -4", 8, "a width and a height"},
           {"8 4", "8 4 x", 8, "a width and a height"},
           {"8 4", "257 4", 8, "limit of 256 x 256"},
           {"8 4", "8 5", 12, "has 4 rows, but Size says 5"},
           {"8 4", "8 3", 12, "has 4 rows, but Size says 3"},
           {"Required=1", "Required=-1", 9, "diamonds from 0 to 65,536"},
           {"CaveTime=30\n", "", 5, "no CaveTime line"},
           {"=30", "=0", 10, "seconds from 1 to 16,666"},
           {"=30", "=4294967326", 10, "seconds from 1 to 16,666"},
           {"=30", "=30 20", 10, "\"CaveTime=30 20\""},
           {"=30", "=30\ncavetime=40", 11, "line 10 says \"CaveTime=30\""},
           {"=150", "=1.5", 11, "whole number of milliseconds"},
           {"map]", "plan]", 5, "has no map"},
           {"[/map]", "[/map]\n[map]\n[/map]", 18, "second [map]"},
           {"[map]\nWWWWWWWW\nWP.r.wXW\nW...d..W\nWWWWWWWW", "[map]", 12, "map is empty"},
           {"[map]", "[objects]\nPoint=1 1 WALL\n[/objects]\n[map]", 12, "[objects]"},
           {"WP.r", "WPér", 14, "\"é\" in column 3"},
           {"WP.r", "WP\tr", 14, "a tab in column 3"},
           {"WP.r", "WP\u00A0r", 14, "U+00A0 in column 3"},
           {"\nW", "\n  W", 13, "indented by 2 spaces"},
           {"wXW", "wX", 14, "row of 7 cells"},
           {"wXW", "wXWW", 14, "row of 9 cells"},
           {"WP", "W.", 12, "no miner"},
           {"d..W", "d.PW", 15, "second miner in column 7"},
       }) {
    EXPECT_TRUE(refused(first_cave(example_with(fault.from, fault.to)), fault.line, fault.words))
        << fault.to;
  }
}

TEST(CaveFile, NamesTheLineOfABrokenReplay) {
  EXPECT_TRUE(refused(first_replay(example_with(" .14", "\nleft")), 20, "the move \"left\""));
  EXPECT_TRUE(refused(first_replay(example_with("Movements", "Moves")), 18, "has no moves"));
}

TEST(CaveFile, RefusesTheWholeFilePastALimit) {
  EXPECT_TRUE(refused(read_cave_file(example_with(".14", ".600000\n.600000")), 20, "1,000,000"));
  EXPECT_TRUE(refused(read_cave_file("[cave]\n[map]\n" + repeated("W", 257) + "\n[/map]\n[/cave]"),
                      3, "limit of 256"));
}

TEST(CaveFile, ReadsTheLargestCave) {
  Map map(256, std::string(256, '.'));
  map[255][255] = 'P';
  EXPECT_EQ(*first_cave(write_cave_file({write_cave(cave_of(map))})), cave_of(map));
}

TEST(CaveFile, TwoValuesInTheGameAreAnErrorOnlyForACaveThatReliesOnThem) {
  const std::string text = example_with("[game]\n", "[game]\nCaveTime=10\nCaveTime=20\n");
  EXPECT_TRUE(first_cave(text));
  EXPECT_TRUE(refused(first_cave(replaced(text, "CaveTime=30\n", "")), 5, "line 4 says"));
}

RC_GTEST_PROP(CaveFile, RoundTrip, ()) {
  const int width = *rc::gen::inRange(1, 12);
  Map map(*rc::gen::inRange(1, 8));
  for (std::string& row : map) {
    row =
        *rc::gen::container<std::string>(width, rc::gen::elementOf(std::string("    .wWrdXQoOq")));
  }
  map.back().front() = 'P';
  Cave cave = cave_of(map, *rc::gen::element(Rules::dash, Rules::rockfall));
  cave.quota = *rc::gen::inRange(0, 999);
  cave.seconds = *rc::gen::inRange(1, 999);
  cave.tick_ms = *rc::gen::inRange(1, 999);
  const Result<Cave> again = first_cave(write_cave_file({write_cave(cave)}));
  RC_ASSERT(again && *again == cave);
}

}  // namespace
}  // namespace rockfall::format
