// Six well-known sets came from games whose code had been changed, so their bytes do not say all of
// how they play. GDash knows them by their checksums and makes up the difference, and so do we.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "format/binary/imported_cave.hpp"

namespace rockfall::format::binary {

enum class PatchedSet : std::uint8_t {
  none,
  masters,
  deluxe_caves_1,
  deluxe_caves_3,
  crazy_dream_1,
  crazy_dream_7,
  crazy_dream_9,
};

// The format is the three letters of its header, and the body is all that follows the header.
PatchedSet recognise_set(std::string_view format, std::string_view body);

void patch_codes(PatchedSet set, ElementCodes& codes);
// The caves are in playing order.
void patch_caves(PatchedSet set, std::span<ImportedCave> caves);

}  // namespace rockfall::format::binary
