#include "cave/cell.hpp"

#include <algorithm>

namespace rockfall {
namespace {

constexpr bool rows_are_in_order() {
  for (std::size_t row = 0; row < cell_table.size(); ++row) {
    if (static_cast<std::size_t>(cell_table[row].cell) != row) {
      return false;
    }
  }
  return true;
}

// What a map's symbol is read as, for each of its 256 values.
constexpr auto cells_by_symbol = [] {
  std::array<std::optional<Cell>, 256> cells{};
  for (const CellFacts& facts : cell_table) {
    if (!is_falling(facts.cell)) {
      cells[static_cast<unsigned char>(facts.symbol)] = std::optional(facts.cell);
    }
  }
  return cells;
}();

constexpr bool owns_its_symbol(const CellFacts& facts) {
  return is_falling(facts.cell) ||
         cells_by_symbol[static_cast<unsigned char>(facts.symbol)] == facts.cell;
}

static_assert(rows_are_in_order());
static_assert(std::ranges::all_of(cell_table, owns_its_symbol));

}  // namespace

char symbol_of(Cell cell) {
  return facts_of(cell).symbol;
}

std::optional<Cell> cell_of(char symbol) {
  return cells_by_symbol[static_cast<unsigned char>(symbol)];
}

Map map_of(const Cells& cells) {
  Map rows(static_cast<std::size_t>(cells.height()));
  for (const Point at : cells.points()) {
    rows[at.y] += symbol_of(cells[at]);
  }
  return rows;
}

std::optional<Point> find_cell(const Cells& cells, Cell wanted) {
  for (const Point at : cells.points()) {
    if (cells[at] == wanted) {
      return at;
    }
  }
  return std::nullopt;
}

int count_cells(const Cells& cells, bool (*matches)(Cell)) {
  return static_cast<int>(std::ranges::count_if(cells.values(), matches));
}

}  // namespace rockfall
