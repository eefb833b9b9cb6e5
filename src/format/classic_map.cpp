#include "format/classic_map.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "format/cave_map.hpp"
#include "format/classic_parts.hpp"
#include "format/encoding.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

using classic::Element;

// What each symbol of a map stands for.
class Legend {
 public:
  // The file's last line for a symbol counts, and then the built-in meaning.
  Legend(LineList codes, Causes& causes) : causes_(causes) {
    for (const Line* code : codes) {
      const std::string_view text = code->text;
      const std::string_view symbol = first_character(text);
      if (text.substr(symbol.size()).starts_with('=')) {
        names_[symbol] = without_remark(trimmed(text.substr(symbol.size() + 1)));
      }
    }
  }

  // Nothing the first time that it meets a symbol with no meaning.
  std::optional<Element> operator[](std::string_view symbol) {
    Entry& entry = recent_[static_cast<unsigned char>(symbol.back())];
    if (entry.symbol == symbol) {
      return entry.element;
    }
    const std::string_view name = name_for(symbol);
    if (name.empty()) {
      names_[symbol] = facts_of(Element::steel).name;
      return std::nullopt;
    }
    const std::optional<Element> element = element_named(name);
    if (!element) {
      causes_.add(name);
    }
    entry = {symbol, element.value_or(Element::steel)};
    return entry.element;
  }

 private:
  struct Entry {
    std::string_view symbol;
    Element element = Element::none;
  };

  [[nodiscard]] std::string_view name_for(std::string_view symbol) const {
    if (const auto defined = names_.find(symbol); defined != names_.end()) {
      return defined->second;
    }
    for (const Element element : classic::all_elements) {
      if (is_mapped(element) && symbol.front() == symbol_of(element)) {
        return facts_of(element).name;
      }
    }
    return symbol == "g" ? "GHOST" : "";
  }

  Causes& causes_;
  std::map<std::string_view, std::string_view> names_;
  std::array<Entry, 256> recent_;  // Saves looking a symbol up again. It goes by the last byte.
};

int cells_in(std::string_view row) {
  int cells = 0;
  for (; !row.empty(); ++cells) {
    row.remove_prefix(first_character(row).size());
  }
  return cells;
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

Result<classic::Elements> read_classic_map(const Section& map, LineList codes,
                                           const classic::Cave& cave, Causes& causes,
                                           Omissions& omissions) {
  Legend legend(codes, causes);
  classic::Elements cells(cave.size, cave.border);
  std::optional<Error> error;
  for (int y = 0; y < cave.size.height && y < std::ssize(map.lines); ++y) {
    std::string_view row = map.lines[y].text;
    for (int x = 0; x < cave.size.width && !row.empty(); ++x) {
      const std::string_view symbol = first_character(row);
      row.remove_prefix(symbol.size());
      if (const std::optional<Element> element = legend[symbol]) {
        cells[{x, y}] = *element;
        continue;
      }
      std::string message = "found " + name_of_character(symbol) + " in column " +
                            std::to_string(x + 1) +
                            " of the map; it is not one of BDCFF's symbols, and [mapcodes] gives "
                            "it no meaning";
      if (error) {
        omissions.add(map.lines[y].number, std::move(message));
      } else {
        error = {std::move(message), map.lines[y].number};
      }
    }
  }
  return error ? Result<classic::Elements>(std::move(*error)) : std::move(cells);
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
