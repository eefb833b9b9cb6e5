// What a cell holds under the Rockfall and Dash rules, and how a grid of cells is written as text.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/assert.hpp"
#include "cave/geometry.hpp"
#include "cave/grid.hpp"
#include "cave/view.hpp"

namespace rockfall {

// A game's hash holds these numbers, so a new cell goes last.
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

using CellTraits = std::uint8_t;

struct CellFacts {
  static constexpr CellTraits diggable = 1;  // The miner walks into it, and leaves space.
  static constexpr CellTraits fixed = 2;     // Nothing moves it, and blasts spare it.
  // The solver knows how this cell behaves. Its verdict on a cave with any other is `unknown`.
  static constexpr CellTraits modelled = 4;

  Cell cell = Cell::space;
  char symbol = ' ';  // Stands for the cell in a map.
  Thing thing = Thing::space;
  CellTraits traits = 0;
};

// The rows are in the order of `Cell`.
// clang-format off
inline constexpr auto cell_table = std::to_array<CellFacts>({
    {Cell::space,           ' ', Thing::space,   CellFacts::modelled},
    {Cell::dirt,            '.', Thing::dirt,    CellFacts::modelled | CellFacts::diggable},
    {Cell::wall,            'w', Thing::wall,    CellFacts::modelled | CellFacts::fixed},
    {Cell::steel,           'W', Thing::steel,   CellFacts::modelled | CellFacts::fixed},
    {Cell::exit,            'X', Thing::exit,    CellFacts::modelled | CellFacts::fixed},
    {Cell::miner,           'P', Thing::miner,   CellFacts::modelled},
    {Cell::boulder,         'r', Thing::boulder, CellFacts::modelled},
    {Cell::falling_boulder, 'r', Thing::boulder, CellFacts::modelled},
    {Cell::diamond,         'd', Thing::diamond, CellFacts::modelled},
    {Cell::falling_diamond, 'd', Thing::diamond, CellFacts::modelled},
    {Cell::firefly_left,    'Q', Thing::firefly, CellFacts::modelled},
    {Cell::firefly_up,      'o', Thing::firefly, CellFacts::modelled},
    {Cell::firefly_right,   'O', Thing::firefly, CellFacts::modelled},
    {Cell::firefly_down,    'q', Thing::firefly, CellFacts::modelled},
});
// clang-format on

constexpr const CellFacts& facts_of(Cell cell) {
  return cell_table[static_cast<std::size_t>(cell)];
}

constexpr bool is_diggable(Cell cell) {
  return (facts_of(cell).traits & CellFacts::diggable) != 0;
}

constexpr bool is_fixed(Cell cell) {
  return (facts_of(cell).traits & CellFacts::fixed) != 0;
}

constexpr bool is_modelled(Cell cell) {
  return (facts_of(cell).traits & CellFacts::modelled) != 0;
}

constexpr bool is_boulder(Cell cell) {
  return cell == Cell::boulder || cell == Cell::falling_boulder;
}

constexpr bool is_diamond(Cell cell) {
  return cell == Cell::diamond || cell == Cell::falling_diamond;
}

// Boulders and diamonds are round: they fall, and they roll off one another.
constexpr bool is_round(Cell cell) {
  return is_boulder(cell) || is_diamond(cell);
}

constexpr bool is_falling(Cell cell) {
  return cell == Cell::falling_boulder || cell == Cell::falling_diamond;
}

constexpr bool is_firefly(Cell cell) {
  return cell >= Cell::firefly_left && cell <= Cell::firefly_down;
}

constexpr Cell as_falling(Cell round) {
  ROCKFALL_SLOW_ASSERT(is_round(round));
  return is_boulder(round) ? Cell::falling_boulder : Cell::falling_diamond;
}

constexpr Cell as_resting(Cell round) {
  ROCKFALL_SLOW_ASSERT(is_round(round));
  return is_boulder(round) ? Cell::boulder : Cell::diamond;
}

constexpr Cell firefly_facing(Direction straight) {
  ROCKFALL_SLOW_ASSERT(is_straight(straight));
  return static_cast<Cell>(static_cast<int>(Cell::firefly_left) + static_cast<int>(straight) -
                           static_cast<int>(Direction::left));
}

constexpr Direction facing_of(Cell firefly) {
  ROCKFALL_SLOW_ASSERT(is_firefly(firefly));
  return static_cast<Direction>(static_cast<int>(Direction::left) + static_cast<int>(firefly) -
                                static_cast<int>(Cell::firefly_left));
}

using Cells = Grid<Cell>;

// Everything outside the grid counts as steel.
inline Cell cell_at(const Cells& cells, Point at) {
  return cells.value_or(at, Cell::steel);
}

// A falling boulder or diamond has the same symbol as a resting one, and is read back as resting.
char symbol_of(Cell cell);
std::optional<Cell> cell_of(char symbol);
Map map_of(const Cells& cells);

// The first cell of that kind, in reading order.
std::optional<Point> find_cell(const Cells& cells, Cell wanted);
int count_cells(const Cells& cells, bool (*matches)(Cell));

}  // namespace rockfall
