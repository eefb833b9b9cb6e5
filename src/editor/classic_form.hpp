// The settings of a classic cave, to and from the fields of a form.
#pragma once

#include <optional>
#include <vector>

#include "cave/classic/cave.hpp"
#include "editor/field.hpp"
#include "editor/tree.hpp"
#include "format/cave_file.hpp"

namespace rockfall::editor {

// The entry must be a classic cave's. There is nothing if it cannot be played.
std::optional<classic::Cave> classic_cave_at(const format::CaveEntry& entry, int level);

// See `CaveKind::fields` and `CaveKind::put_field`. A setting that can have no effect on the cave
// has no field, and a cave that cannot be played has none at all.
std::vector<Field> classic_fields(const format::CaveEntry& entry, int level);
void put_classic_field(Section& section, const format::CaveEntry& entry, LevelChoice levels,
                       const Field& field);

}  // namespace rockfall::editor
