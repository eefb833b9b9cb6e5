// The [map] of a classic cave.
#pragma once

#include <optional>
#include <string_view>

#include "cave/classic/cave.hpp"
#include "format/classic_keys.hpp"

namespace rockfall::format {

// A line of [mapcodes]. Its symbol is its first character, whatever `Length` says.
struct MapCode {
  std::string_view symbol;
  std::optional<classic::Piece> piece;  // Nothing if the line names no element.
};

// Nothing for a line that defines no symbol.
std::optional<MapCode> map_code_in(const Line& line);

// The grid has the cave's size, whatever the rows hold. `codes` are the lines of [mapcodes]. The
// first use of each symbol that has no meaning goes in `omissions`, unless it is plainly the mark
// of a text editor, which is an error.
Result<classic::Pieces> read_classic_map(const Section& map, LineList codes,
                                         const classic::Cave& cave, Omissions& omissions);

// Notes what is cut from a map that is larger than its cave, and what fills a smaller one. A cave
// with no `Size` line is expected to be larger than its map.
void note_misfit(const Section& map, Size size, bool has_size_line, Omissions& omissions);

}  // namespace rockfall::format
