// CRL: Crazy Light. A record is a name, and then a map and the block of settings, packed as runs of
// equal bytes.
#include <algorithm>
#include <optional>

#include "format/binary/importers.hpp"
#include "format/binary/later_engines.hpp"
#include "format/binary/values.hpp"

namespace rockfall::format::binary {
namespace {

// This format's own offsets in the block.
namespace light_at {
constexpr std::size_t version = 0x30;
constexpr std::size_t overgrown_amoeba = 0x36;
constexpr std::size_t smothered_amoeba = 0x37;
constexpr std::size_t growing_wall_disguise = 0x3B;
constexpr std::size_t dirt_disguise = 0x3C;
constexpr std::size_t end = 0x40;
}  // namespace light_at

// A cave that was saved by itself starts with this, and has no name.
constexpr std::string_view lone_cave_mark{"\0\xC4\x44\x4C\x50", 5};

// Nothing if a run is too long.
std::optional<std::string> unpack_crazy_light(Record& record) {
  constexpr int escape = 0xBF;
  constexpr std::size_t furthest_reach = 1024;
  std::string bytes;
  while (bytes.size() < cave_cells + light_at::end && !record.is_cut_short()) {
    const std::size_t offset = record.position();
    if (const int byte = record.next(); byte != escape) {
      bytes += static_cast<char>(byte);
      continue;
    }
    const auto [value, count] = record.take<2>();
    if (offset + count >= furthest_reach) {
      return std::nullopt;
    }
    bytes.append(count, static_cast<char>(value));
  }
  return bytes;
}

void read_version_3_settings(const Record& block, const ElementCodes& codes, ImportedCave& cave) {
  turn_on_if(block[block_at::diagonals] != 0, "DiagonalMovement", cave);
  cave.settings.add("AcidProperties", acid_properties(codes[block[block_at::acid_food]],
                                                      block[block_at::acid_chance]));
  cave.set_effect("AMOEBABOULDEReffect", codes[block[light_at::overgrown_amoeba]].name);
  cave.set_effect("AMOEBADIAMONDeffect", codes[block[light_at::smothered_amoeba]].name);
  cave.set_effect("EXPANDINGWALLLOOKSLIKEeffect",
                  codes[block[light_at::growing_wall_disguise]].name);
  cave.set_effect("DIRTLOOKSLIKEeffect", codes[block[light_at::dirt_disguise]].name);
}

Result<ImportedCave> read_unpacked_cave(const Record& unpacked) {
  const Record block = unpacked.from(cave_cells);
  const bool is_version_3 = block.has_at(light_at::version, "V3.0");
  if (!is_version_3 && !block.has_at(light_at::version, "V2.2") &&
      !block.has_at(light_at::version, "V2.6")) {
    return Error{"is not from any known version of Crazy Light"};
  }
  const ElementCodes codes = is_version_3 ? crazy_light_3_codes() : first_boulder_codes();
  ImportedCave cave = later_engine_cave(LaterEngine::crazy_light, block, codes);
  if (is_version_3) {
    read_version_3_settings(block, codes, cave);
  } else {
    turn_on_if(has_diagonals_in_shared_byte(block), "DiagonalMovement", cave);
  }
  cave.map = whole_byte_map(unpacked, codes);
  if (has_turned_growing_walls(block)) {
    std::ranges::replace(cave.map, CodedElement{"HEXPANDINGWALL"}, CodedElement{"VEXPANDINGWALL"});
  }
  return cave;
}

}  // namespace

Result<ImportedCave> import_crazy_light(Record& record, const Origin& /*origin*/) {
  const bool is_lone = record.has_at(0, lone_cave_mark);
  record.skip(is_lone ? lone_cave_mark.size() : 1 + coded_name_bytes);
  const std::optional<std::string> bytes = unpack_crazy_light(record);
  if (!bytes) {
    return Error{"has a map that is too long"};
  }
  Result<ImportedCave> cave = read_unpacked_cave(Record(*bytes));
  if (!cave) {
    return cave;
  }
  cave->name = is_lone ? "" : coded_name(record, 1);
  cave->selectable = is_lone ? !cave->intermission : record[0] == 0;
  // GDash takes these from the bytes that are still packed, which usually belong to a later cave.
  // Players know the caves as it plays them, so we do the same.
  cave->settings.set("AmoebaGrowthProb",
                     amoeba_growth(record, cave_cells + block_at::amoeba_growth));
  return cave;
}

}  // namespace rockfall::format::binary
