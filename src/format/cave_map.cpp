#include "format/cave_map.hpp"

#include <algorithm>
#include <utility>

#include "cave/limits.hpp"
#include "format/encoding.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

using Rows = std::vector<const Line*>;

// A line of spaces may be an empty row or a blank line; only the height can tell which.
Rows rows_of(const Section& map, std::optional<Size> size) {
  const bool every_line_counts = !size || std::cmp_less_equal(map.lines.size(), size->height);
  Rows rows;
  for (const Line& line : map.lines) {
    if (every_line_counts || !trimmed(line.text).empty()) {
      rows.push_back(&line);
    }
  }
  return rows;
}

// Spaces past the last cell are not part of the row.
std::string_view cells_on(const Line& row, int width) {
  const std::string_view text = row.text;
  const auto end = std::min(text.size(), static_cast<std::size_t>(width));
  return trimmed(text.substr(end)).empty() ? text.substr(0, end) : text;
}

// The symbols other than the space, each with a space before it.
std::string visible_symbols() {
  std::string list;
  for (const CellFacts& facts : cell_table) {
    if (facts.cell != Cell::space && !is_falling(facts.cell)) {
      list += {' ', facts.symbol};
    }
  }
  return list;
}

std::optional<Error> check_row(const Section& map, const Line& row, int width) {
  const std::string_view symbols = cells_on(row, width);
  for (std::size_t x = 0; x < symbols.size(); ++x) {
    if (!cell_of(symbols[x])) {
      const std::string found = name_of_character(first_character(symbols.substr(x)));
      return Error{"found " + found + " in column " + std::to_string(x + 1) +
                       " of the map; a cell is a space or one of" + visible_symbols(),
                   row.number};
    }
  }
  if (std::cmp_not_equal(symbols.size(), width)) {
    const bool too_wide = std::cmp_greater(symbols.size(), width);
    return Error{"found a row of " + std::to_string(symbols.size()) +
                     " cells, spaces included; every row of this cave needs " +
                     std::to_string(width) + (too_wide ? advice_on_indent(map).value_or("") : ""),
                 row.number};
  }
  return std::nullopt;
}

std::optional<Error> check_shape(const Section& map, const Rows& rows, Size size) {
  for (const Line* row : rows) {
    if (std::optional<Error> error = check_row(map, *row, size.width)) {
      return error;
    }
  }
  if (std::cmp_not_equal(rows.size(), size.height)) {
    return Error{"the map has " + std::to_string(rows.size()) + " rows, but Size says " +
                     std::to_string(size.height) + "; make them agree",
                 map.line};
  }
  return std::nullopt;
}

}  // namespace

Result<Cells> read_map(const Section& map, std::optional<Size> size) {
  const Rows rows = rows_of(map, size);
  if (rows.empty()) {
    return Error{"the map is empty; draw the cave between [map] and [/map]", map.line};
  }
  const int first_width = std::min(static_cast<int>(rows[0]->text.size()), limits::cave_side);
  const Size shape = size.value_or(Size{first_width, static_cast<int>(rows.size())});
  if (std::optional<Error> error = check_shape(map, rows, shape)) {
    return std::move(*error);
  }
  Cells cells(shape);
  int miners = 0;
  for (const Point at : cells.points()) {
    const Line& row = *rows[static_cast<std::size_t>(at.y)];
    cells[at] = cell_of(row.text[static_cast<std::size_t>(at.x)]).value_or(Cell::space);
    if (cells[at] == Cell::miner && ++miners > 1) {
      return Error{"found a second miner in column " + std::to_string(at.x + 1) +
                       "; a cave needs exactly one P",
                   row.number};
    }
  }
  if (miners == 0) {
    return Error{"the map has no miner; a cave needs exactly one P", map.line};
  }
  return cells;
}

std::optional<std::string> advice_on_indent(const Section& map) {
  std::size_t indent = std::string::npos;
  for (const Line& row : map.lines) {
    indent = std::min(indent, row.text.find_first_not_of(' '));
  }
  if (indent == 0 || indent == std::string::npos) {
    return std::nullopt;
  }
  return "; every row is indented by " + counted(static_cast<std::int64_t>(indent), "space") +
         ", which count as cells, so remove the indent";
}

Section write_map(const Cells& cells) {
  Section map("map");
  for (std::string& row : map_of(cells)) {
    map.lines.push_back({.text = std::move(row)});
  }
  return map;
}

}  // namespace rockfall::format
