// The settings of a classic cave, to and from the fields of a form.
#pragma once

#include "cave/classic/cave.hpp"
#include "editor/field.hpp"
#include "editor/tree.hpp"
#include "format/cave_file.hpp"

namespace rockfall::editor {

// Those that bear on the cave. The first few are of the group "Cave".
std::vector<Field> classic_fields(const classic::Cave& cave);
// `field` is one of those, with a value that it can have, and `section` is a copy of the entry's.
void put_classic_field(Section& section, const format::CaveEntry& entry, int level,
                       const Field& field);

}  // namespace rockfall::editor
