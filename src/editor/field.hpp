// One entry of the form of a cave's settings.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace rockfall::editor {

inline constexpr std::string_view cave_group = "Cave";
inline constexpr std::string_view colour_group = "Colours";
inline constexpr std::string_view set_group = "Set";

struct Field {
  enum class Kind : std::uint8_t { text, lines, number, toggle, choice, colour };

  // Such as "Name", "Author", "Story", "Rules", "Width", "Height", "DiamondsRequired", "CaveTime"
  // and "FrameTime". The set's own are "Set.Name", "Set.Author" and so on.
  std::string key;
  std::string_view label;
  std::string help;
  Kind kind = Kind::text;
  int least = 0;  // A number's range. An author may type `most` characters of a text.
  int most = 0;
  std::vector<std::string_view> options;
  // Digits for a number, "true" or "false" for a toggle, and one of the options for a choice. A
  // colour is the number 0xRRGGBB, in decimal digits.
  std::string value;
  std::string_view group = cave_group;  // The fields of a group follow one another.
  // Its value at each level. This is empty for a setting that all the levels share.
  std::vector<std::string> by_level;
};

// The level in view, and whether a change is for that level alone.
struct LevelChoice {
  int level = 1;
  bool alone = false;
};

struct FieldName {
  std::string_view key;
  std::string_view label;
  std::string_view help;
};

inline constexpr int longest_name = 80;

Field text_field(const FieldName& name, std::string_view value, int most = longest_name);
// The range is widened if need be to take in the value that the file already has.
Field number_field(const FieldName& name, int value, int least, int most);
Field toggle_field(const FieldName& name, bool on);

}  // namespace rockfall::editor
