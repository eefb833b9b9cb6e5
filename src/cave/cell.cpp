#include "cave/cell.hpp"

#include <algorithm>
#include <string_view>

namespace rockfall {
namespace {

// In the order of `Cell`.
constexpr std::string_view symbols = " .wWXPrrddQoOq";

}  // namespace

char symbol_of(Cell cell) {
  return symbols[static_cast<std::size_t>(cell)];
}

std::optional<Cell> cell_of(char symbol) {
  const std::size_t position = symbols.find(symbol);
  if (position == std::string_view::npos) {
    return std::nullopt;
  }
  return static_cast<Cell>(position);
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
