// 1ST: First Boulder. A record is a map, the block of settings and a name.
#include "format/binary/importers.hpp"
#include "format/binary/later_engines.hpp"
#include "format/binary/playing_order.hpp"
#include "format/binary/values.hpp"

namespace rockfall::format::binary {

Result<ImportedCave> import_first_boulder(Record& record, const Origin& origin) {
  constexpr std::size_t name_offset = 0x3A0;
  constexpr std::size_t record_bytes = 0x400;
  const ElementCodes codes = first_boulder_codes();
  const Record block = record.from(cave_cells);
  ImportedCave cave = later_engine_cave(LaterEngine::first_boulder, block, codes);
  turn_on_if(has_diagonals_in_shared_byte(block), "DiagonalMovement", cave);
  turn_on_if(has_turned_growing_walls(block), "ExpandingWallDirection.changed", cave);
  cave.name = coded_name(record, name_offset);
  cave.selectable = starts_group(origin.index);
  cave.map = whole_byte_map(record, codes);
  record.skip(record_bytes);
  return cave;
}

}  // namespace rockfall::format::binary
