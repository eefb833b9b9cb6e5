// What the recorded games of tests/unit/classic do not show about binary sets: damage, limits and
// the text that they become.
#include <gtest/gtest.h>

#include "format/binary/binary_set.hpp"
#include "format/cave_file.hpp"
#include "format/set_info.hpp"
#include "support/files.hpp"

namespace rockfall::format {
namespace {

std::string made_up_set(const std::string& name) {
  return test::contents_of("data/classic/binary/" + name + ".gds");
}

std::string binary_file(const std::string& letters, const std::string& body) {
  std::string file = "GDash" + letters;
  for (int shift = 0; shift < 32; shift += 8) {
    file += static_cast<char>(body.size() >> shift);
  }
  return file + body;
}

std::string copies_of(const std::string& bytes, int count) {
  std::string all;
  for (int copy = 0; copy < count; ++copy) {
    all += bytes;
  }
  return all;
}

// A record of Boulder Dash 2 on the C64.
std::string record_with_commands(const std::string& commands) {
  return std::string(26, '\0') + commands + "\xFF" + std::string(4, '\0');
}

std::string refusal_of(const std::string& bytes) {
  const Result<Section> root = read_set_file(bytes);
  return root ? "accepted" : root.error().message;
}

std::string damage_of(const std::string& bytes) {
  return read_set_info(*read_set_file(bytes)).damage;
}

TEST(BinarySet, IsRefusedWholeIfItGivesNoCave) {
  EXPECT_EQ(refusal_of(made_up_set("refuse-no-cave")),
            "this GDash file is damaged: its first cave is cut short");
  EXPECT_TRUE(refusal_of(made_up_set("refuse-name"))
                  .starts_with("this GDash file is damaged, or of a kind that Rockfall does not"));
  EXPECT_TRUE(refusal_of(made_up_set("refuse-length"))
                  .starts_with("this GDash file is damaged: it should have "));
  EXPECT_EQ(refusal_of(made_up_set("plc").substr(0, 2000)),
            "this GDash file is damaged: it should have 5,132 bytes, but has 2,000; look for "
            "another copy of it");
  EXPECT_TRUE(refusal_of("GDashPL").starts_with("this GDash file is cut short"));
  EXPECT_EQ(refusal_of(binary_file("PLC", "")), "this GDash file holds no cave");
}

TEST(BinarySet, KeepsTheCavesBeforeADamagedOneAndSaysSo) {
  const std::string lost = "the GDash file is damaged, so only ";
  for (const char* name :
       {"bd1-cut-short", "bd2-cut-short", "dlb-cut-short", "1st-cut-short", "crl-cut-short"}) {
    EXPECT_EQ(damage_of(made_up_set(name)),
              lost + "1 cave could be read: the next cave is cut short");
  }
  for (const char* name : {"dlb-overrun", "crl-long-run"}) {
    EXPECT_TRUE(damage_of(made_up_set(name)).ends_with("has a map that is too long")) << name;
  }
  EXPECT_TRUE(damage_of(made_up_set("bd1-too-long")).ends_with("is longer than a cave can be"));
  EXPECT_EQ(damage_of(binary_file("BD2", copies_of(record_with_commands(""), 21))),
            lost + "20 caves could be read: the next cave is one more than its game can hold");
  for (const char* name : {"plc", "pca", "bd1", "b1a", "bd2", "b2a", "dlb", "1st", "crl", "cd7"}) {
    EXPECT_EQ(damage_of(made_up_set(name)), "") << name;
  }
}

TEST(BinarySet, AnUnknownVersionOfCrazyLightIsDamage) {
  std::string file = made_up_set("crl");
  file.replace(file.find("V3.0"), 4, "V4.0");
  EXPECT_TRUE(refusal_of(file).ends_with("is not from any known version of Crazy Light"));
}

TEST(BinarySet, NamesEachLimit) {
  const std::string kit_record(512, '\0');
  EXPECT_EQ(refusal_of(binary_file("PLC", copies_of(kit_record, 1001))),
            "this GDash file has more than the limit of 1,000 caves");
  const std::string point = "\x03\x01\x01\x01";
  EXPECT_EQ(refusal_of(binary_file("BD2", record_with_commands(copies_of(point, 100'001)))),
            "this GDash file has more than the limit of 100,000 drawing commands");
}

TEST(BinarySet, IsNamedAfterItsFile) {
  EXPECT_EQ(binary_set_name("my.sets/Deep_Mine_v1.2.gds"), "Deep Mine v1.2");
  EXPECT_EQ(binary_set_name("my.sets/Plain"), "Plain");
  EXPECT_EQ(binary_set_name("Gr\xF6sse\n[cave].GDS"), "Grösse [cave]");
  EXPECT_EQ(read_set_info(*read_set_file(made_up_set("plc"), "A_B.bd")).name, "A B");
}

TEST(BinarySet, TextThatStartsWithTheSameWordIsNotOne) {
  EXPECT_EQ(refusal_of("GDash caves\n[cave]\n[/cave]\n"), "accepted");
  EXPECT_FALSE(is_binary_set("GDash has this cave too: RFcave1"));
}

// GDash crashes on a `Colors` line in [game].
TEST(BinarySet, OnlyCavesHaveColours) {
  const Section root = *read_set_file(made_up_set("pca"));
  EXPECT_EQ(root.section("BDCFF")->section("game")->find("Colors"), nullptr);
  EXPECT_NE(caves_in(root).front().section->find("Colors"), nullptr);
}

TEST(BinarySet, AnElementThatGetsNoSymbolIsDrawnOnTheMap) {
  std::string record(1024, '\0');
  for (int code = 0; code < 128; ++code) {
    record[code] = static_cast<char>(code);
  }
  const Section root = *read_set_file(binary_file("1ST", record));
  const Section& cave = *caves_in(root).front().section;
  const char symbol_of_open_exit = cave.section("map")->lines[0].text[5];
  EXPECT_EQ(root.section("BDCFF")->section("mapcodes")->lines[1].text,
            symbol_of_open_exit + std::string("=OUTBOXopen"));
  EXPECT_EQ(cave.section("objects")->lines.back().text, "Point=7 3 BITERl");
}

}  // namespace
}  // namespace rockfall::format
