// One entry of the form of a cave's settings.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace rockfall::editor {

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
  std::string_view group;  // "Cave" comes first. The fields of a group follow one another.
};

}  // namespace rockfall::editor
