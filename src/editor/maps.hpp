// Writes a sheet into a cave's section as its map.
#pragma once

#include <string>
#include <string_view>

#include "editor/sheet.hpp"
#include "editor/tree.hpp"
#include "format/cave_file.hpp"

namespace rockfall::editor {

// The numbers as a file spells them, such as "20 18" and "0 0 19 17".
std::string words_for(Point at);
std::string words_for(Area area);
// Writes the size and the part that is shown. Without that part, other programs show only the top
// left 40 x 22.
void put_size(Section& cave, Size size, Area shown);

// Reads a setting of a Dash or Rockfall cave, even if it cannot be played. A missing one is 0.
int own_number(const format::CaveEntry& entry, std::string_view key);

// Replaces the cave's map, size and drawing commands, and adds to [mapcodes] any symbols that a
// classic cave lacks. That may move sections, so `place` must not be used afterwards. It fails if
// the symbols run out.
bool put_map(const CavePlace& place, const Sheet& sheet, Area shown);

}  // namespace rockfall::editor
