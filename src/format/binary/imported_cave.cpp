#include "format/binary/imported_cave.hpp"

#include "format/binary/values.hpp"

namespace rockfall::format::binary {

void ImportedCave::set_effect(std::string_view effect, std::string_view element) {
  const std::string start = std::string("Effect=").append(effect).append(" ");
  std::erase_if(settings.lines, [&](const Line& line) { return line.text.starts_with(start); });
  settings.lines.push_back({.text = std::string(start).append(element)});
}

CodedMap read_half_byte_map(Record& record, int first_row, int rows) {
  constexpr int half_byte_values = 16;
  const ElementCodes codes = half_byte_codes();
  CodedMap map(cave_cells, {"STEELWALL"});
  for (int cell = first_row * cave_width; cell < (first_row + rows) * cave_width; cell += 2) {
    const int pair = record.next();
    map[cell] = codes[pair / half_byte_values];
    map[cell + 1] = codes[pair % half_byte_values];
  }
  return map;
}

CodedMap whole_byte_map(const Record& record, const ElementCodes& codes) {
  CodedMap map(cave_cells);
  for (int cell = 0; cell < cave_cells; ++cell) {
    map[cell] = codes[record[cell]];
  }
  return map;
}

}  // namespace rockfall::format::binary
