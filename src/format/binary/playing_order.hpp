// The order and the names of a binary set's caves. Most sets come in groups of four caves and an
// intermission, and a game may start only at the first cave of a group.
#pragma once

#include <span>
#include <vector>

#include "format/binary/imported_cave.hpp"

namespace rockfall::format::binary {

inline constexpr int caves_in_group = 5;
// The original games have four groups.
inline constexpr int caves_in_game = 4 * caves_in_group;

// An index counts from 0, in playing order.
constexpr bool starts_group(int index) {
  return index % caves_in_group == 0;
}
constexpr bool ends_group(int index) {
  return starts_group(index + 1);
}

// Boulder Dash 1 and 2 store sixteen caves and then four intermissions. This marks the
// intermissions and the caves at which a game may start, and puts them all in playing order.
std::vector<ImportedCave> with_intermissions_between(std::vector<ImportedCave> stored);

// Names each cave that has no name: "Cave A" and "Intermission 1", or else by a number, as in
// "Cave 04" and "Intermission 05". Numbers are also used if the letters might run out.
void name_the_nameless(std::span<ImportedCave> caves, bool by_number);

}  // namespace rockfall::format::binary
