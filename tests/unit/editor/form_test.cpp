// A cave's settings as fields.
#include <map>

#include "editor/drafts.hpp"
#include "format/cave_file.hpp"
#include "format/set_info.hpp"

namespace rockfall::editor {
namespace {

std::string another_value(const Field& field) {
  switch (field.kind) {
    case Field::Kind::toggle:
      return field.value == "true" ? "false" : "true";
    case Field::Kind::number:
      if (field.key == "Set.Levels") {
        return "3";
      }
      [[fallthrough]];
    case Field::Kind::colour:
      return field.value == "23" ? "24" : "23";
    case Field::Kind::choice:
      return std::string(field.options[field.value == field.options[1] ? 0 : 1]);
    default:
      return "1 1 5 5";
  }
}

// Each field is written to the file and read back.
void expect_each_field_sets_itself_alone(const Draft& start) {
  std::map<std::string, std::string> before;
  for (const Field& field : start.fields()) {
    EXPECT_TRUE(before.emplace(field.key, field.value).second) << field.key;
    EXPECT_FALSE(field.help.empty()) << field.key;
  }
  for (const Field& field : start.fields()) {
    Draft draft = start;
    draft.set_field(field.key, another_value(field));
    EXPECT_EQ(field_of(draft, field.key).value, another_value(field)) << field.key;
    for (const Field& other : draft.fields()) {
      const bool follows = field.key == "Rules" || (field.key.starts_with(other.key + ".") &&
                                                    field.kind == Field::Kind::colour);
      if (other.key != field.key && before.contains(other.key) && !follows) {
        EXPECT_EQ(other.value, before[other.key]) << field.key << " changed " << other.key;
      }
    }
  }
}

TEST(Form, EachFieldSetsItselfAlone) {
  expect_each_field_sets_itself_alone(Draft::blank(Ruleset::dash));
  expect_each_field_sets_itself_alone(
      *Draft::open("Version=0.5\n[cave]\nEngine=BD1\nSlimePermeability=0.5\n[/cave]"));
  expect_each_field_sets_itself_alone(Draft::blank(Ruleset::classic));
}

TEST(Form, ASettingOfOneLevelLeavesTheOthers) {
  Draft draft = *Draft::open(drawn_set);
  draft.set_level(3);
  draft.edit_one_level(true);
  EXPECT_EQ(field_of(draft, "CaveTime").value, "60");
  draft.set_field("CaveTime", "5");
  EXPECT_NE(draft.text().find("CaveTime=80 70 5 50 40\n[music]"), std::string::npos);
}

TEST(Form, AStoryComesBackAsItWasTyped) {
  for (const char* story : {"C:\\new", "a\\\nb", "\\\\n", "one\n\nthree\\"}) {
    Draft draft = Draft::blank(Ruleset::dash);
    draft.set_field("Story", story);
    EXPECT_EQ(field_of(reopened(draft), "Story").value, story);
  }
}

TEST(Form, BackslashesAwayFromAnNAreAsTheyStand) {
  EXPECT_EQ(field_of(*Draft::open("[cave]\nStory=//\\\\ a\\b\n[/cave]"), "Story").value,
            "//\\\\ a\\b");
}

TEST(Form, APickedColourLeavesTheRestOfTheLine) {
  Draft draft = *Draft::open("[cave]\nColors=Black Black Orange Gray1 White Green Blue\n[/cave]");
  draft.set_field("Colors.steel", std::to_string(0x00ab0c));
  EXPECT_TRUE(has(draft.text(), "Colors=Black Black Orange #00ab0c White Green Blue\n"));
  draft.set_field("Colors", "false");
  EXPECT_FALSE(has(draft.text(), "Colors"));
}

TEST(Form, ValuesAreKeptInRange) {
  Draft draft = Draft::blank(Ruleset::dash);
  draft.set_field("CaveTime", "soon");
  draft.set_field("Rules", "Chess");
  draft.set_field("Nonsense", "1");
  EXPECT_FALSE(draft.can_undo());
  draft.set_field("CaveTime", "-99999999999999999999");
  draft.set_field("Width", "100000");
  EXPECT_EQ(draft.cave(0)->own()->seconds, 1);
  EXPECT_EQ(draft.sheet().width(), 256);
}

TEST(Form, TypedTextCannotBreakTheFile) {
  using namespace std::string_literals;
  Draft draft = Draft::blank(Ruleset::dash);
  const Sheet sheet = draft.sheet();
  for (const char* key : {"Name", "Author", "Story", "Set.Name", "Set.Story"}) {
    draft.set_field(key, "a\n[/cave]\r[cave]\nRules=x\0\xff"s);
  }
  const Draft again = reopened(draft);
  EXPECT_EQ(again.cave_count(), 1);
  EXPECT_EQ(again.sheet(), sheet);
  EXPECT_EQ(again.cave(0)->name(), "a [/cave] [cave] Rules=x ÿ");
  EXPECT_EQ(format::read_set_info(*format::read_tree(again.text())).story,
            "a\n[/cave] [cave]\nRules=x ÿ");
}

}  // namespace
}  // namespace rockfall::editor
