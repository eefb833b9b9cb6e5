// The importers of the binary formats. Each reads one cave, and leaves the record's position at its
// end. An error says what is wrong with the cave, in words that can follow "the next cave".
#pragma once

#include <cstdint>

#include "base/result.hpp"
#include "format/binary/imported_cave.hpp"
#include "format/binary/patches.hpp"
#include "format/binary/record.hpp"

namespace rockfall::format::binary {

enum class Machine : std::uint8_t { c64, atari };

// What an importer needs to know beside the record's bytes.
struct Origin {
  Machine machine = Machine::c64;
  PatchedSet patched = PatchedSet::none;
  int index = 0;  // Of the record in its file, from 0.
};

// In the formats that have drawing commands, this byte follows the last one.
inline constexpr int end_of_commands = 0xFF;

Result<ImportedCave> import_construction_kit(Record& record, const Origin& origin);
Result<ImportedCave> import_packed_kit(Record& record, const Origin& origin);
Result<ImportedCave> import_boulder_dash_1(Record& record, const Origin& origin);
Result<ImportedCave> import_boulder_dash_2(Record& record, const Origin& origin);
Result<ImportedCave> import_first_boulder(Record& record, const Origin& origin);
Result<ImportedCave> import_crazy_light(Record& record, const Origin& origin);
Result<ImportedCave> import_crazy_dream(Record& record, const Origin& origin);

}  // namespace rockfall::format::binary
