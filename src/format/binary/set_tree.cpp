#include "format/binary/set_tree.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "format/binary/values.hpp"
#include "format/cave_keys.hpp"

namespace rockfall::format::binary {
namespace {

struct MapSymbol {
  char symbol;
  CodedElement element;
};

// Those that BDCFF defines, with the commonest first.
constexpr auto standard_symbols = std::to_array<MapSymbol>({
    {'.', {"DIRT"}},           {' ', {"SPACE"}},
    {'W', {"STEELWALL"}},      {'r', {"BOULDER"}},
    {'w', {"WALL"}},           {'d', {"DIAMOND"}},
    {'Q', {"FIREFLYl"}},       {'c', {"BUTTERFLYd"}},
    {'M', {"MAGICWALL"}},      {'a', {"AMOEBA"}},
    {'s', {"SLIME"}},          {'x', {"HEXPANDINGWALL"}},
    {'F', {"DUMMY"}},          {'P', {"INBOX"}},
    {'X', {"OUTBOX"}},         {'H', {"HIDDENOUTBOX"}},
    {'R', {"BOULDERf"}},       {'D', {"DIAMONDf"}},
    {'o', {"FIREFLYu"}},       {'O', {"FIREFLYr"}},
    {'q', {"FIREFLYd"}},       {'C', {"BUTTERFLYl"}},
    {'b', {"BUTTERFLYu"}},     {'B', {"BUTTERFLYr"}},
    {'v', {"VEXPANDINGWALL"}}, {'G', {"GRAVESTONE"}},
    {'g', {"GHOST"}},          {'E', {"STEELWALLDESTRUCTABLE"}},
});

// Gives each element of a set's maps a symbol, for as long as there are any to spare.
class MapSymbols {
 public:
  std::optional<char> symbol_for(const CodedElement& element) {
    const auto known = std::ranges::find(symbols_, element, &MapSymbol::element);
    if (known != symbols_.end()) {
      return known->symbol;
    }
    if (spare_.empty()) {
      return std::nullopt;
    }
    symbols_.push_back({spare_.front(), element});
    spare_.remove_prefix(1);
    return symbols_.back().symbol;
  }

  // Adds [mapcodes], if any symbol needs it.
  void define_in(Section& file) const {
    if (symbols_.size() == standard_symbols.size()) {
      return;
    }
    Section& codes = file.add(Section("mapcodes"));
    codes.add("Length", 1);
    for (const MapSymbol& added : std::span(symbols_).subspan(standard_symbols.size())) {
      codes.add({&added.symbol, 1}, added.element.spelling());
    }
  }

 private:
  std::vector<MapSymbol> symbols_{standard_symbols.begin(), standard_symbols.end()};
  std::string_view spare_ = "AIJKLNSTUVYZfhijklmnptuyz0123456789!$%&()*+,-:?@^_{|}~";
};

// An element that gets no symbol is drawn on top of the map instead.
Section map_section(const CodedMap& cells, MapSymbols& symbols, DrawingCommands& on_top) {
  Section map("map");
  map.lines.resize(cave_height);
  for (int cell = 0; cell < cave_cells; ++cell) {
    const std::optional<char> symbol = symbols.symbol_for(cells[cell]);
    map.lines[cell / cave_width].text += symbol.value_or('W');
    if (!symbol) {
      on_top.cell(cell, cells[cell]);
    }
  }
  return map;
}

void append_lines(const std::vector<Line>& lines, Section& section) {
  section.lines.insert(section.lines.end(), lines.begin(), lines.end());
}

Section cave_section(const ImportedCave& cave, MapSymbols& symbols) {
  Section section("cave");
  section.add("Name", cave.name);
  section.add("Size", cave.small ? "40 22 0 0 19 11" : "40 22");
  section.add("Selectable", cave.selectable ? "true" : "false");
  if (cave.intermission) {
    section.add("Intermission", "true");
  }
  append_lines(cave.settings.lines, section);

  DrawingCommands rest_of_map;
  if (!cave.map.empty()) {
    section.add(map_section(cave.map, symbols, rest_of_map));
  }
  Section objects("objects");
  append_lines(rest_of_map.lines(), objects);
  append_lines(cave.drawing.lines(), objects);
  if (!objects.lines.empty()) {
    section.add(std::move(objects));
  }
  return section;
}

}  // namespace

Section set_tree(std::span<const ImportedCave> caves, std::string_view name,
                 std::string_view damage) {
  Section game("game");
  if (!name.empty()) {
    game.add("Name", name);
  }
  if (!damage.empty()) {
    game.add(keys::damage, damage);
  }
  MapSymbols symbols;
  for (const ImportedCave& cave : caves) {
    game.add(cave_section(cave, symbols));
  }
  Section root;
  Section& file = root.add(Section("BDCFF"));
  file.add("Version", "0.5");
  symbols.define_in(file);
  file.add(std::move(game));
  return root;
}

}  // namespace rockfall::format::binary
