// What the Construction Kit's formats need beside their importers.
#pragma once

#include <span>

#include "format/binary/imported_cave.hpp"

namespace rockfall::format::binary {

// The settings that both the plain and the packed format have, in the order of their bytes.
struct KitSettings {
  int delay = 0;
  int seconds = 0;
  int quota = 0;
  int diamond_value = 0;
  int extra_diamond_value = 0;
  int slime_step = 0;
  int amoeba_seconds = 0;
  int magic_wall_seconds = 0;
};

ImportedCave kit_cave(const KitSettings& kit);

// If a C64 set has an intermission after every four caves, a game starts only where a group does.
void choose_kit_starts(std::span<ImportedCave> caves, const Record& first);

}  // namespace rockfall::format::binary
