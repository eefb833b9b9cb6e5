#include "format/bdcff.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "cave/limits.hpp"
#include "format/encoding.hpp"
#include "format/samples.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

using namespace std::string_literals;
using test::refused;
using test::repeated;

std::string tidied(const std::string& text) {
  const Result<Section> root = read_tree(text);
  return root ? write_tree(*root) : root.error().message;
}

TEST(Tree, KeepsWhatItDoesNotUnderstandInOrder) {
  const std::string text =
      "My caves [1985]\n[BDCFF]\n; a = comment\n\n[cave]\n[highscore]\n120 Me = you\n[/highscore]\n"
      "Mystery=1 2\n[objects]\n[Level=1,2]\nPoint=1 1 WALL\n[/Level]\n[/objects]\nLast=\n"
      "[extra]\nwords\n[/extra]\n[/cave]\n[/BDCFF]\nThe end\n";
  EXPECT_EQ(tidied(text), text);
}

TEST(Tree, TidiesSpacesButNotInAMap) {
  EXPECT_EQ(tidied(" [ a ] \n\n  Key = some value \n[map] ; note\n ;a = b \n[x]\n [/map]\n[/a]"),
            "[a]\nKey=some value\n; note\n[map]\n ;a = b \n[x]\n[/map]\n[/a]\n");
}

TEST(Tree, AnUnknownTagWithoutAPartnerIsOnlyALine) {
  const std::string text = "[game]\n[note=1]\nName=A\n[map]\nW\n[/map]\n[/other]\n[/game]\n[end]\n";
  EXPECT_EQ(tidied(text), text);
  const Section game = read_tree(text)->sections.at(0);
  EXPECT_EQ(game.value("Name"), "A");
  EXPECT_NE(game.section("map"), nullptr);
}

TEST(Tree, LooksUpInAnyCaseAndKnowsLineNumbers) {
  const Result<Section> root = read_tree("\r\n[SAVE]\rbest=1\n\nBEST=-20\n;Best=3\nx=a=b\n[/save]");
  const Section* save = root->section("Save");
  ASSERT_NE(save, nullptr);
  EXPECT_EQ(save->line, 2);
  EXPECT_EQ(save->find("Best")->number, 5);
  EXPECT_EQ(save->integer("Best"), -20);
  EXPECT_EQ(save->value("X"), "a=b");
  EXPECT_EQ(save->integer("X"), std::nullopt);
  EXPECT_EQ(save->value("Missing"), std::nullopt);
}

TEST(Tree, SetChangesALineWhereItStands) {
  Section root = *read_tree("a=1\n[s]\n[/s]\nb=2\n");
  root.set("A", 5);
  root.set("c", "x");
  root.add(Section("t")).add("d", 4);
  EXPECT_EQ(write_tree(root), "A=5\n[s]\n[/s]\nb=2\nc=x\n[t]\nd=4\n[/t]\n");
}

TEST(Tree, RefusesTagsThatDoNotPairUp) {
  EXPECT_TRUE(refused(read_tree("[cave]\nName=A"), 2, "the [cave] of line 1 needs its [/cave]"));
  EXPECT_TRUE(refused(read_tree("[cave]\n[cave]"), 2, "needs its [/cave]"));
  EXPECT_TRUE(refused(read_tree("[cave]\n[map]\n[/cave]"), 3, "needs its [/map]"));
  EXPECT_TRUE(refused(read_tree("[cave]\n[map]\n[replay]"), 3, "needs its [/map]"));
  EXPECT_TRUE(refused(read_tree("\n[/cave]"), 2, "with no [cave] before it"));
  EXPECT_TRUE(refused(read_tree("[cave] Name=A"), 1, "\"Name=A\" after a tag"));
}

TEST(Tree, RecognisesBinaryFiles) {
  EXPECT_TRUE(refused(read_tree("GDashBD1\0\1"s), 0, "opened in the Library"));
  EXPECT_TRUE(refused(read_tree("\x89PNG\0\0"s), 1, "binary or damaged file"));
  EXPECT_TRUE(read_tree("GDash caves\n[cave]\n[/cave]"));
}

TEST(Tree, NamesEachLimit) {
  EXPECT_TRUE(refused(read_tree(std::string(limits::file_bytes + 1, ' ')), 0, "limit of 32 MB"));
  EXPECT_TRUE(read_tree(repeated("[cave]\n[/cave]\n", 10'000)));
  EXPECT_TRUE(refused(read_tree(repeated("[cave]\n[/cave]\n", 10'001)), 20'001, "limit of 10,000"));
  EXPECT_TRUE(read_tree(repeated("[a]\n", 32)));
  EXPECT_TRUE(refused(read_tree(repeated("[a]\n", 33)), 33, "limit of 32"));
  EXPECT_TRUE(refused(read_tree("[map]\n" + repeated("W\n", 257)), 258, "limit of 256"));
}

TEST(Encoding, ReadsUtf16BeyondSixteenBits) {
  EXPECT_EQ(decode_file("a\0\x3D\xD8\x8E\xDC"s), "a💎");
  EXPECT_EQ(decode_file("a\0\x3D\xD8z\0"s), "a\uFFFDz");
  EXPECT_EQ(decode_file("a\0\x8E\xDCz\0\x3D\xD8"s), "a\uFFFDz\uFFFD");
}

TEST(Encoding, ReadsAnythingButUtf8AsLatin1) {
  EXPECT_EQ(as_utf8("é€💎"), "é€💎");
  EXPECT_EQ(as_utf8("\x80\x9F\xE9"), "€Ÿé");
  EXPECT_EQ(as_utf8("\xC0\xAF"), "À¯");
  EXPECT_EQ(as_utf8("\xED\xA1\xA1"), "í¡¡");
}

TEST(Text, QuotesAreShortAndWhole) {
  EXPECT_EQ(in_quotes(repeated("é", 41)), '"' + repeated("é", 40) + "...\"");
  EXPECT_EQ(in_quotes("a\x1B\u009B\u2028é"), "\"a   é\"");
}

TEST(Text, AnIntegerHasOneSignAndSaturates) {
  EXPECT_EQ(read_integer("+007"), 7);
  EXPECT_EQ(read_integer("-99999999999999999999"), -INT64_MAX);
  for (const char* text : {"", "-", "+-1", "--1", "1 ", " 1", "1x", "99999999999999999999x"}) {
    EXPECT_EQ(read_integer(text), std::nullopt) << text;
  }
}

rc::Gen<std::string> awkward_text() {
  const auto piece = rc::gen::element("[a]"s, "[/a]"s, "[game]"s, "[/game]"s, "[cave]"s, "[/cave]"s,
                                      "[map]\n"s, "\n[/map]"s, "["s, "]"s, "/"s, "\n"s, "\n"s,
                                      "\n"s, "\r"s, "="s, ";"s, " "s, "\t"s, "b"s, "é"s, "\xFF"s);
  return rc::gen::map(rc::gen::container<std::vector<std::string>>(piece), [](const auto& pieces) {
    std::string text;
    for (const std::string& next : pieces) {
      text += next;
    }
    return text;
  });
}

RC_GTEST_PROP(Tree, NoValueCanBreakTheFile, ()) {
  Section section("a");
  section.add("Name", *awkward_text() + *rc::gen::arbitrary<std::string>());
  section.add("Next", 7);
  const Result<Section> root = read_tree(write_tree(section));
  RC_ASSERT(root && root->lines.empty() && root->sections.size() == 1U);
  const Section& again = root->sections[0];
  RC_ASSERT(again.lines.size() == 2U && again.sections.empty());
  RC_ASSERT(again.lines[0].text == section.lines[0].text);
}

TEST(Tree, AValueThatEndsLikeAForumsMarkupIsStillAValue) {
  EXPECT_EQ(read_tree("Name=[code][cave]\nRuns=2\n")->value("Name"), "[code][cave]");
}

RC_GTEST_PROP(Tree, WhatWasWrittenReadsBackTheSame, ()) {
  const Result<Section> root = read_tree(*awkward_text());
  RC_PRE(static_cast<bool>(root));
  const std::string written = write_tree(*root);
  RC_ASSERT(tidied(written) == written);
}

TEST(Tree, TheWidthOfARowIsInCharacters) {
  EXPECT_TRUE(read_tree("[map]\n" + repeated("é", 256) + "  \n[/map]"));
  EXPECT_TRUE(refused(read_tree("[map]\n" + repeated("é", 257) + "\n[/map]"), 2, "limit of 256"));
}

TEST(Text, CountsWithCommasAndAPlural) {
  EXPECT_EQ(counted(1, "move"), "1 move");
  EXPECT_EQ(counted(1000, "move"), "1,000 moves");
}

}  // namespace
}  // namespace rockfall::format
