// A sheet to and from a cave's section, as a map or as more drawing commands.
#pragma once

#include <string>
#include <string_view>

#include "editor/sheet.hpp"
#include "editor/tree.hpp"
#include "format/cave_file.hpp"

namespace rockfall::editor {

// As in "20 18".
std::string words_for(Point at);

// Each cell becomes the nearest that our own rules have. Of several miners, the first that is not
// where one stood in `before` stays.
Sheet under_own_rules(Sheet sheet, const Sheet& before);
// The map of one of our caves, even with no miner or a ragged edge. Empty for an unknown symbol.
Sheet read_own_sheet(const format::Section& cave);
// A number of one of our caves, even of one that cannot be played. 0 if it has none.
int own_number(const format::CaveEntry& entry, std::string_view key);

// Replaces the cave's map, size and drawing commands, and gives [mapcodes] any symbols that a
// classic cave lacks, after which `place` is of no use. Fails if the symbols run out.
bool put_map(const CavePlace& place, const Sheet& sheet);
// Adds the commands, for all levels, that turn one sheet into another of its size.
void add_commands(Section& cave, const Sheet& before, const Sheet& after);

}  // namespace rockfall::editor
