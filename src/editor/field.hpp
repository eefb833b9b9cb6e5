// One entry of the form of a cave's settings.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace rockfall::editor {

inline constexpr std::string_view cave_group = "Cave";

struct Field {
  enum class Kind : std::uint8_t { text, number, toggle, choice };

  // Such as "Name", "Author", "Story", "Rules", "Width", "Height", "DiamondsRequired", "CaveTime"
  // and "FrameTime". The set's own are "Set.Name", "Set.Author" and so on.
  std::string key;
  std::string_view label;
  std::string_view help;
  Kind kind = Kind::text;
  int least = 0;  // A number's range. A text has at most `most` bytes.
  int most = 0;
  std::vector<std::string_view> options;
  // Digits for a number, "true" or "false" for a toggle, and one of the options for a choice.
  std::string value;
  std::string_view group = cave_group;  // The fields of a group follow one another.
};

struct FieldName {
  std::string_view key;
  std::string_view label;
  std::string_view help;
};

inline constexpr int longest_name = 80;

// In both, the range is widened if need be to take in the value that the file already has.
Field text_field(const FieldName& name, std::string_view value, int most = longest_name);
Field number_field(const FieldName& name, int value, int least, int most);

}  // namespace rockfall::editor
