#include "editor/field.hpp"

#include <algorithm>

namespace rockfall::editor {

Field text_field(const FieldName& name, std::string_view value, int most) {
  return {.key = std::string(name.key),
          .label = name.label,
          .help = std::string(name.help),
          .kind = Field::Kind::text,
          .most = most,
          .value = std::string(value)};
}

Field number_field(const FieldName& name, int value, int least, int most) {
  return {.key = std::string(name.key),
          .label = name.label,
          .help = std::string(name.help),
          .kind = Field::Kind::number,
          .least = std::min(least, value),
          .most = std::max(most, value),
          .value = std::to_string(value)};
}

Field toggle_field(const FieldName& name, bool on) {
  return {.key = std::string(name.key),
          .label = name.label,
          .help = std::string(name.help),
          .kind = Field::Kind::toggle,
          .value = on ? "true" : "false"};
}

}  // namespace rockfall::editor
