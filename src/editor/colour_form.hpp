// A classic cave's colours, to and from the fields of a form.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "cave/view.hpp"
#include "editor/field.hpp"
#include "editor/tree.hpp"

namespace rockfall::editor {

// The key of each of these fields starts with this.
inline constexpr std::string_view colours_key = "Colors";

std::vector<Field> colour_fields(const std::optional<Tint>& tint);
// The other words of the cave's line stay as they were written.
void put_colour_field(Section& section, const std::optional<Tint>& tint, const Field& field);

}  // namespace rockfall::editor
