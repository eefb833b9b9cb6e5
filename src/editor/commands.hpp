// Writes an edit into a classic cave's section as more drawing commands.
#pragma once

#include "editor/tools.hpp"
#include "editor/tree.hpp"

namespace rockfall::editor {

// In place of a level's number.
inline constexpr int every_level = 0;

// The commands come after all that the cave has. The one for a transfer reflects the places of
// things, but does not turn them round.
void add_commands(Section& cave, const Alteration& alteration, int level);

}  // namespace rockfall::editor
