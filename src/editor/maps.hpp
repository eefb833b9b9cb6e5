// Writes a sheet into a cave's section, either as a map or as more drawing commands.
#pragma once

#include <string>
#include <string_view>

#include "editor/sheet.hpp"
#include "editor/tree.hpp"
#include "format/cave_file.hpp"

namespace rockfall::editor {

// The two numbers as a file spells them, such as "20 18".
std::string words_for(Point at);

// Reads a setting of a Dash or Rockfall cave, even if it cannot be played. A missing one is 0.
int own_number(const format::CaveEntry& entry, std::string_view key);

// Replaces the cave's map, size and drawing commands, and adds to [mapcodes] any symbols that a
// classic cave lacks. That may move sections, so `place` must not be used afterwards. It fails if
// the symbols run out.
bool put_map(const CavePlace& place, const Sheet& sheet);
// Adds the commands, for all levels, that turn one sheet into another of its size.
void add_commands(Section& cave, const Sheet& before, const Sheet& after);

}  // namespace rockfall::editor
