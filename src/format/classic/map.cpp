#include "format/classic/map.hpp"

#include <array>
#include <ranges>

#include "format/classic/parts.hpp"
#include "format/encoding.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

using classic::Element;

// The file's last word on a symbol counts, and then the built-in meaning.
std::string_view name_for(std::string_view symbol, LineList codes) {
  for (const Line* code : std::views::reverse(codes)) {
    const std::string_view text = code->text;
    if (text.starts_with(symbol) && text.substr(symbol.size()).starts_with('=')) {
      return trimmed(text.substr(symbol.size() + 1));
    }
  }
  for (Element element = Element::space; element != Element::ruin; element = element + 1) {
    if (is_mapped(element) && symbol.front() == facts_of(element).code) {
      return facts_of(element).name;
    }
  }
  return symbol == "g" ? "GHOST" : "UNKNOWN";
}

// Looks each symbol up once.
class Legend {
 public:
  Legend(LineList codes, Causes& causes) : codes_(codes), causes_(causes) {}

  Element operator[](std::string_view symbol) {
    Entry& entry = recent_[static_cast<unsigned char>(symbol.back())];
    if (entry.symbol != symbol) {
      const std::string_view name = name_for(symbol, codes_);
      const std::optional<Element> element = element_named(name);
      if (!element) {
        causes_.add(name.empty() ? "UNKNOWN" : name);
      }
      entry = {symbol, element.value_or(Element::steel)};
    }
    return entry.element;
  }

 private:
  struct Entry {
    std::string_view symbol;
    Element element = Element::none;
  };

  LineList codes_;
  Causes& causes_;
  std::array<Entry, 256> recent_;  // By the symbol's last byte.
};

}  // namespace

classic::Elements read_classic_map(const Section& map, LineList codes, const classic::Cave& cave,
                                   Causes& causes) {
  Legend legend(codes, causes);
  classic::Elements cells(cave.size, cave.border);
  for (int y = 0; y < cave.size.height && y < std::ssize(map.lines); ++y) {
    std::string_view row = map.lines[y].text;
    for (int x = 0; x < cave.size.width && !row.empty(); ++x) {
      const std::string_view symbol = first_character(row);
      cells[{x, y}] = legend[symbol];
      row.remove_prefix(symbol.size());
    }
  }
  return cells;
}

}  // namespace rockfall::format
