#include "format/classic_map.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/utf8.hpp"
#include "format/cave_map.hpp"
#include "format/classic_names.hpp"
#include "format/encoding.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

using classic::Element;

// What each symbol of a map stands for.
class Legend {
 public:
  // The file's last line for a symbol counts, and then the built-in meaning.
  explicit Legend(LineList codes) {
    for (const classic::Facts& facts : classic::table::rows) {
      if (is_mapped(facts.element)) {
        single_bytes_[facts.code] = facts.element;
      }
    }
    for (const Line* line : codes) {
      const std::optional<MapCode> code = map_code_in(*line);
      if (code && code->piece && code->symbol.size() == 1) {
        single_bytes_[static_cast<unsigned char>(code->symbol.front())] = code->piece;
      } else if (code && code->piece) {
        longer_[code->symbol] = *code->piece;
      }
    }
  }

  std::optional<classic::Piece> operator[](std::string_view symbol) const {
    if (symbol.size() == 1) {
      return single_bytes_[static_cast<unsigned char>(symbol.front())];
    }
    const auto found = longer_.find(symbol);
    return found == longer_.end() ? std::nullopt : std::optional(found->second);
  }

 private:
  std::array<std::optional<classic::Piece>, 256> single_bytes_;
  std::map<std::string_view, classic::Piece> longer_;
};

std::string found_in_map(std::string_view symbol, int x) {
  return "found " + name_of_character(symbol) + " in column " + std::to_string(x + 1) +
         " of the map";
}

std::string meaningless(std::string_view symbol, int x) {
  return found_in_map(symbol, x) +
         "; it is not one of BDCFF's symbols, and [mapcodes] gives it no meaning, so it stands as "
         "steel";
}

// A tab, a no-break space or an ellipsis. As steel, it would spoil the cave that its author drew.
bool is_put_in_by_editors(std::string_view symbol) {
  return symbol == "\t" || symbol == "\u00A0" || symbol == "\u2026";
}

int cells_in(std::string_view row) {
  return static_cast<int>(count_characters(row));
}

// Blanks at the end of a row are no loss if they are cut.
int drawn_cells_in(std::string_view row) {
  return cells_in(row.substr(0, row.find_last_not_of(" \t") + 1));
}

// The rows that have one fault, of which the first is named.
struct FaultyRows {
  const Line* first = nullptr;
  int count = 0;

  void add(const Line& row) {
    first = count == 0 ? &row : first;
    ++count;
  }
  [[nodiscard]] std::string others() const {
    return count > 1 ? " (as in " + counted(count - 1, "more row") + ")" : "";
  }
};

}  // namespace

std::optional<MapCode> map_code_in(const Line& line) {
  const std::string_view text = line.text;
  const std::string_view symbol = first_character(text);
  const std::size_t equals = text.find('=', symbol.size());
  if (line.is_comment() || equals == std::string_view::npos || same_word(line.key(), "Length")) {
    return std::nullopt;
  }
  return MapCode{symbol, piece_named(without_remark(trimmed(text.substr(equals + 1))))};
}

Result<classic::Pieces> read_classic_map(const Section& map, LineList codes,
                                         const classic::Cave& cave, Omissions& omissions) {
  const Legend legend(codes);
  classic::Pieces cells(cave.size, cave.border);
  std::set<std::string_view> noted;
  for (int y = 0; y < cave.size.height && y < std::ssize(map.lines); ++y) {
    std::string_view row = map.lines[y].text;
    for (int x = 0; x < cave.size.width && !row.empty();) {
      const std::string_view symbol = first_character(row);
      row.remove_prefix(symbol.size());
      const std::optional<classic::Piece> piece = legend[symbol];
      if (!piece && is_put_in_by_editors(symbol)) {
        return Error{found_in_map(symbol, x) +
                         "; an editor or a web page has probably put it there in place of spaces "
                         "or dots, so type those again",
                     map.lines[y].number};
      }
      if (!piece && noted.insert(symbol).second) {
        omissions.add(map.lines[y].number, meaningless(symbol, x));
      }
      // GDash reads a map byte by byte, so a meaningless symbol fills a cell for each of its own.
      const int end = std::min(cave.size.width, x + (piece ? 1 : static_cast<int>(symbol.size())));
      for (; x < end; ++x) {
        cells[{x, y}] = piece.value_or(Element::unknown);
      }
    }
  }
  return cells;
}

void note_misfit(const Section& map, Size size, bool has_size_line, Omissions& omissions) {
  int width = has_size_line ? size.width : 0;
  for (const Line& row : map.lines) {
    width = std::max(width, std::min(drawn_cells_in(row.text), size.width));
  }
  FaultyRows too_wide;
  FaultyRows too_short;
  FaultyRows too_low;
  for (int y = 0; y < std::ssize(map.lines); ++y) {
    const Line& row = map.lines[y];
    if (y >= size.height) {
      if (drawn_cells_in(row.text) > 0) {
        too_low.add(row);
      }
    } else if (drawn_cells_in(row.text) > size.width) {
      too_wide.add(row);
    } else if (cells_in(row.text) < width) {
      too_short.add(row);
    }
  }
  const std::string advice = has_size_line ? "; make the map and Size agree"
                                           : "; a cave with no Size line is 40 x 22, so add one";
  if (const Line* row = too_wide.first) {
    omissions.add(row->number, "this row of " + counted(drawn_cells_in(row->text), "cell") +
                                   " is cut to " + std::to_string(size.width) + too_wide.others() +
                                   advice_on_indent(map).value_or(advice));
  }
  if (const Line* row = too_short.first) {
    omissions.add(row->number, "this row has " + std::to_string(cells_in(row->text)) + " of " +
                                   counted(width, "cell") + ", and the border fills the rest" +
                                   too_short.others());
  }
  if (const Line* row = too_low.first) {
    omissions.add(row->number, "the map is cut to " + counted(size.height, "row") + ", and loses " +
                                   std::to_string(too_low.count) + " from this one on" + advice);
  }
  if (has_size_line && std::ssize(map.lines) < size.height) {
    omissions.add(map.line, "the map has " + std::to_string(map.lines.size()) + " of " +
                                counted(size.height, "row") + ", and the border fills the rest");
  }
}

}  // namespace rockfall::format
