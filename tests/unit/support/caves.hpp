// Caves drawn as text, for tests.
#pragma once

#include <algorithm>
#include <map>
#include <stdexcept>

#include "cave/cave.hpp"
#include "cave/classic/cave.hpp"
#include "cave/command.hpp"
#include "rules/engine.hpp"

namespace rockfall::test {

// Besides the symbols of a map, `R` is a falling boulder and `D` a falling diamond.
inline Cell cell_drawn(char symbol) {
  if (symbol == 'R' || symbol == 'D') {
    return symbol == 'R' ? Cell::falling_boulder : Cell::falling_diamond;
  }
  if (const auto cell = cell_of(symbol)) {
    return *cell;
  }
  throw std::invalid_argument(std::string("no cell is drawn as ") + symbol);
}

inline Cave cave_of(const Map& map, Rules rules = Rules::dash, int quota = 1) {
  Cells cells({static_cast<int>(map.front().size()), static_cast<int>(map.size())});
  for (const Point at : cells.points()) {
    cells[at] = cell_drawn(map[at.y].at(at.x));
  }
  return {"Test", rules, cells, quota, 30, 150};
}

// In the symbols of a trace.
inline classic::Cave classic_cave_of(const Map& rows) {
  classic::Cave cave{.size = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
  cave.map = classic::Pieces(cave.size);
  for (const Point at : cave.map->points()) {
    (*cave.map)[at] = classic::element_with_symbol(rows[at.y][at.x]);
  }
  return cave;
}

// The later elements have no symbols, so a drawing borrows others', and this puts them right.
inline classic::Cave with(classic::Cave cave, const std::map<char, classic::Element>& meanings) {
  for (classic::Piece& piece : cave.map->values()) {
    if (const auto meant = meanings.find(symbol_of(piece.element)); meant != meanings.end()) {
      piece = meant->second;
    }
  }
  return cave;
}

// Pushing the boulder plugs the way to the exit.
inline Cave plug_cave() {
  return cave_of({"WWWWWW",  //
                  "W...WW",  //
                  "WPr WW",  //
                  "WdWXWW",  //
                  "WWWWWW"});
}

// A picture of gravity alone may leave out the miner, without whom no game can start.
inline rules::State state_of(const Map& map, Rules rules = Rules::dash, int quota = 1) {
  Cave cave = cave_of(map, rules, quota);
  const Cells drawn = cave.cells;
  if (!find_cell(drawn, Cell::miner)) {
    cave.cells[Point{}] = Cell::miner;
  }
  rules::State state = rules::start(cave);
  state.cells = drawn;
  return state;
}

inline Events play(rules::State& state, const Moves& moves) {
  Events events;
  for (const Command command : moves) {
    rules::advance(state, command, events);
  }
  return events;
}

}  // namespace rockfall::test
