// What a cell holds under the Rockfall and Dash rules, and how a grid of cells is written as text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cave/geometry.hpp"
#include "cave/grid.hpp"

namespace rockfall {

enum class Cell : std::uint8_t {
  space,
  dirt,
  wall,
  steel,
  exit,
  miner,
  boulder,
  falling_boulder,
  diamond,
  falling_diamond,
  firefly_left,
  firefly_up,
  firefly_right,
  firefly_down,
};

constexpr bool is_boulder(Cell cell) {
  return cell == Cell::boulder || cell == Cell::falling_boulder;
}

constexpr bool is_diamond(Cell cell) {
  return cell == Cell::diamond || cell == Cell::falling_diamond;
}

constexpr bool is_round(Cell cell) {
  return is_boulder(cell) || is_diamond(cell);
}

constexpr bool is_falling(Cell cell) {
  return cell == Cell::falling_boulder || cell == Cell::falling_diamond;
}

constexpr bool is_firefly(Cell cell) {
  return cell >= Cell::firefly_left;
}

constexpr Cell as_falling(Cell round) {
  return is_boulder(round) ? Cell::falling_boulder : Cell::falling_diamond;
}

constexpr Cell as_resting(Cell round) {
  return is_boulder(round) ? Cell::boulder : Cell::diamond;
}

constexpr Cell firefly_facing(Direction straight) {
  return static_cast<Cell>(static_cast<int>(Cell::firefly_left) + static_cast<int>(straight) -
                           static_cast<int>(Direction::left));
}

constexpr Direction facing_of(Cell firefly) {
  return static_cast<Direction>(static_cast<int>(Direction::left) + static_cast<int>(firefly) -
                                static_cast<int>(Cell::firefly_left));
}

using Cells = Grid<Cell>;

// Outside the grid is steel.
inline Cell cell_at(const Cells& cells, Point at) {
  return cells.value_or(at, Cell::steel);
}

// A cave as the rows of its map.
using Map = std::vector<std::string>;

// A map does not tell falling from resting.
char symbol_of(Cell cell);
std::optional<Cell> cell_of(char symbol);
Map map_of(const Cells& cells);

// The first cell of that kind, in reading order.
std::optional<Point> find_cell(const Cells& cells, Cell wanted);
int count_cells(const Cells& cells, bool (*matches)(Cell));

}  // namespace rockfall
