#include "editor/maps.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "editor/cave_kind.hpp"
#include "format/cave_file.hpp"
#include "format/cave_keys.hpp"
#include "format/classic_map.hpp"
#include "format/text.hpp"

namespace rockfall::editor {
namespace {

// What each symbol means in one cave, and which are free to be given a meaning.
class MapCodes {
 public:
  explicit MapCodes(const CavePlace& place) {
    for (const Brush brush : classic::all_elements) {
      if (is_mapped(brush)) {
        define(symbol_of(brush), brush);
      }
    }
    if (!kind_of(ruleset_of(place.cave())).facts().has_map_codes) {
      return;
    }
    reserve_symbols_in(*place.path.front());
    for (const Section* outer : place.path) {
      for (const Section* codes : outer->sections_named("mapcodes")) {
        if (outer != &place.cave()) {
          read(*codes);
        }
      }
    }
  }

  // Defines a symbol if the brush has none yet. Returns 0 if no symbol is left. A cell keeps its
  // `old` symbol while that is right, since a symbol can also say that the cell misses a turn.
  char symbol_for(Brush brush, char old) {
    if (meanings_[byte(old)] && meanings_[byte(old)]->element == brush) {
      return old;
    }
    if (meanings_[byte(symbol_of(brush))] == brush) {
      return symbol_of(brush);
    }
    for (char symbol = ' '; symbol <= '~'; ++symbol) {
      if (meanings_[byte(symbol)] == brush && symbol != '[') {
        return symbol;
      }
    }
    if (is_free(symbol_of(brush))) {
      return add(symbol_of(brush), brush);
    }
    for (char symbol = '!'; symbol <= '~'; ++symbol) {
      if (is_free(symbol)) {
        return add(symbol, brush);
      }
    }
    return 0;
  }

  std::vector<format::Line> added;

 private:
  static std::size_t byte(char symbol) { return static_cast<unsigned char>(symbol); }

  // A few symbols are never used: they would be read as a tag, a comment or a broken line.
  [[nodiscard]] bool is_free(char symbol) const {
    return !taken_[byte(symbol)] && std::string_view("[];=").find(symbol) == std::string::npos;
  }

  void define(char symbol, classic::Piece piece) {
    meanings_[byte(symbol)] = piece;
    taken_[byte(symbol)] = true;
  }

  char add(char symbol, Brush brush) {
    define(symbol, brush);
    added.push_back({std::string{symbol, '='}.append(facts_of(brush).name)});
    return symbol;
  }

  void read(const Section& codes) {
    for (const format::Line& line : codes.lines) {
      if (const auto code = format::map_code_in(line);
          code && code->piece && code->symbol.size() == 1) {
        define(code->symbol.front(), *code->piece);
      }
    }
  }

  // A new code must not change another cave, even one that we cannot play.
  void reserve_symbols_in(const Section& section) {
    const bool is_map = section.is("map");
    if (is_map || section.is("mapcodes")) {
      for (const format::Line& line : section.lines) {
        for (const char symbol :
             std::string_view(line.text).substr(0, is_map ? std::string::npos : 1)) {
          taken_[byte(symbol)] = true;
        }
      }
    }
    for (const Section& child : section.sections) {
      reserve_symbols_in(child);
    }
  }

  std::array<std::optional<classic::Piece>, 256> meanings_{};
  std::array<bool, 256> taken_{};
};

// It is 0 outside the map.
char symbol_at(const Section* map, Point at) {
  const bool inside =
      map != nullptr && at.y < std::ssize(map->lines) && at.x < std::ssize(map->lines[at.y].text);
  return inside ? map->lines[at.y].text[at.x] : '\0';
}

Section& codes_for(const CavePlace& place) {
  for (Section* outer : place.path) {
    if (Section* codes = last_section(*outer, "mapcodes"); codes && outer != &place.cave()) {
      return *codes;
    }
  }
  Section* file = place.within("BDCFF");
  Section& codes = insert_section(file != nullptr ? *file : place.parent(), 0, Section("mapcodes"));
  codes.add("Length", 1);
  return codes;
}

}  // namespace

std::string words_for(Point at) {
  return std::to_string(at.x) + " " + std::to_string(at.y);
}

std::string words_for(Area area) {
  return words_for(area.low) + " " + words_for(area.high);
}

void put_size(Section& cave, Size size, Area shown) {
  put(cave, format::keys::size, words_for(Point{size.width, size.height}) + " " + words_for(shown));
}

int own_number(const format::CaveEntry& entry, std::string_view key) {
  // This is past any quota, clock or tick that can be played, and far from overflowing.
  constexpr int largest = 1'000'000;
  std::string_view words =
      entry.section->value(key).value_or(entry.defaults.value(key).value_or(""));
  const std::int64_t number = format::read_integer(format::take_word(words)).value_or(0);
  return static_cast<int>(std::clamp<std::int64_t>(number, 0, largest));
}

bool put_map(const CavePlace& place, const Sheet& sheet, Area shown) {
  MapCodes map_codes(place);
  Section& cave = place.cave();
  std::vector<format::Line> rows(static_cast<std::size_t>(sheet.height()));
  for (const Point at : sheet.points()) {
    rows[at.y].text += map_codes.symbol_for(sheet[at], symbol_at(cave.section("map"), at));
    if (rows[at.y].text.back() == 0) {
      return false;
    }
  }
  remove_sections(cave, "objects");
  if (cave.section("map") == nullptr) {
    insert_section(cave, first_replay(cave), Section("map"));
  }
  std::ranges::find_if(cave.sections, [](const Section& child) { return child.is("map"); })->lines =
      std::move(rows);
  put_size(cave, sheet.size(), shown);
  if (!map_codes.added.empty()) {
    Section& codes = codes_for(place);
    codes.lines.insert(codes.lines.end(), map_codes.added.begin(), map_codes.added.end());
  }
  return true;
}

}  // namespace rockfall::editor
