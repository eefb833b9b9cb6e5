// Between a grid of classic elements and a printed map, which has one symbol for each cell.
#pragma once

#include <algorithm>
#include <vector>

#include "cave/classic/cave.hpp"

namespace rockfall::classic {

// Short rows are filled up with space, and a symbol that is no one element's becomes `none`.
inline Elements elements_of_map(const Map& map) {
  std::size_t width = 0;
  for (const std::string& row : map) {
    width = std::max(width, row.size());
  }
  Elements elements({static_cast<int>(width), static_cast<int>(map.size())}, Element::space);
  for (const Point at : elements.points()) {
    if (const std::string& row = map[at.y]; at.x < std::ssize(row)) {
      elements[at] = element_with_symbol(row[at.x]);
    }
  }
  return elements;
}

// The cells that a map shows with the shared symbol, in reading order.
inline std::vector<Point> cells_that_share_a_symbol(const Elements& elements) {
  std::vector<Point> cells;
  for (const Point at : elements.points()) {
    if (symbol_of(elements[at]) == shared_symbol) {
      cells.push_back(at);
    }
  }
  return cells;
}

}  // namespace rockfall::classic
