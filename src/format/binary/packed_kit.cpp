// DLB: caves of the Construction Kit whose maps are packed as runs of equal bytes.
#include <optional>

#include "format/binary/construction_kit.hpp"
#include "format/binary/importers.hpp"
#include "format/binary/playing_order.hpp"
#include "format/binary/values.hpp"

namespace rockfall::format::binary {
namespace {

constexpr int packed_rows = cave_height - 2;

// Nothing if a run goes past the end of the map.
std::optional<std::string> unpack_kit_map(Record& record) {
  constexpr std::size_t map_bytes = packed_rows * cave_width / 2;
  constexpr int run_goes_on = 0xFF;  // It is one less than this long, and another count follows.
  const int escape = record.next();
  std::string bytes;
  while (bytes.size() < map_bytes && !record.is_cut_short()) {
    if (const int byte = record.next(); byte != escape) {
      bytes += static_cast<char>(byte);
      continue;
    }
    const auto value = static_cast<char>(record.next());
    for (int count = run_goes_on; count == run_goes_on && bytes.size() <= map_bytes;) {
      count = record.next();
      bytes.append(count == run_goes_on ? count - 1 : count, value);
    }
  }
  return bytes.size() <= map_bytes ? std::optional(bytes) : std::nullopt;
}

}  // namespace

Result<ImportedCave> import_packed_kit(Record& record, const Origin& origin) {
  const auto [delay, seconds, quota, value, extra_value, slime, amoeba, magic_wall] =
      record.take<8>();
  ImportedCave cave =
      kit_cave({delay, seconds, quota, value, extra_value, slime, amoeba, magic_wall});
  cave.settings.add("Colors", c64_colours(record.take<5>(), Foreground::third, Foreground::third));
  cave.intermission = ends_group(origin.index);
  cave.small = cave.intermission;
  cave.selectable = starts_group(origin.index);

  const std::optional<std::string> bytes = unpack_kit_map(record);
  if (!bytes) {
    return Error{"has a map that is too long"};
  }
  Record unpacked(*bytes);
  cave.map = read_half_byte_map(unpacked, 1, packed_rows);
  return cave;
}

}  // namespace rockfall::format::binary
