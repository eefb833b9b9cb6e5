#include "format/binary/patches.hpp"

#include <array>

namespace rockfall::format::binary {
namespace {

struct Fingerprint {
  PatchedSet set;
  std::string_view format;
  std::size_t length;
  int checksum;
};

constexpr auto fingerprints = std::to_array<Fingerprint>({
    {PatchedSet::masters, "BD1", 1241, 0x926F},
    {PatchedSet::deluxe_caves_1, "BD1", 1634, 0xF725},
    {PatchedSet::deluxe_caves_3, "BD1", 1452, 0xB4A6},
    {PatchedSet::crazy_dream_1, "PLC", 10240, 0xBDEC},
    {PatchedSet::crazy_dream_7, "CD7", 3759, 0x16B5},
    {PatchedSet::crazy_dream_9, "CRL", 9895, 0xBC4E},
});

int body_checksum(std::string_view body) {
  constexpr int modulus = 251;
  int sum = 1;
  int sum_of_sums = 0;
  for (const char byte : body) {
    sum = (sum + static_cast<unsigned char>(byte)) % modulus;
    sum_of_sums = (sum_of_sums + sum) % modulus;
  }
  return (byte_values * sum_of_sums) + sum;
}

void patch_deluxe_caves_3(int number, ImportedCave& cave) {
  cave.settings.set("DiagonalMovement", "true");
  cave.settings.set("SnapEffect", "EXPLOSION1");
  if (number == 7) {
    cave.set_effect("BOULDERbouncingeffect", "BUTTERFLYl");
    cave.set_effect("DIAMONDfallingeffect", "EXPLOSION3");
  } else if (number == 14) {
    cave.set_effect("BOULDERbouncingeffect", "FIREFLYl");
  } else if (number == 19) {
    cave.set_effect("DIAMONDbouncingeffect", "BOULDER");
  }
}

// These caves are drawn anew for each game.
void patch_crazy_dream_9(ImportedCave& cave) {
  DrawingCommands& drawing = cave.drawing;
  if (cave.name == "Rockfall") {
    drawing.add("RandomFill",
                "0 0 39 21 -1 -1 -1 -1 -1 DIRT DIAMOND 37 BOULDER 32 ACID 2 BLADDERSPENDER");
  } else if (cave.name == "Roll dice now!") {
    drawing.add("RandomFill",
                "0 0 39 21 -1 -1 -1 -1 -1 DIRT BOULDER 24 BUTTERFLYr 8 BLADDERSPENDER");
  } else if (cave.name == "Random maze") {
    drawing.add("Maze", "1 4 35 20 1 1 50 -1 -1 -1 -1 -1 NONE DIRT perfect");
  } else if (cave.name == "Metamorphosis") {
    drawing.add("Maze", "4 1 38 19 1 3 50 -1 -1 -1 -1 -1 NONE BLADDERSPENDER perfect");
    drawing.add("RandomFill", "4 1 38 19 -1 -1 -1 -1 -1 DIRT BOULDER 24 BLADDERSPENDER");
    cave.settings.set("EnemyDirectionProperties.startbackwards", "true");
  } else if (cave.name == "All the way") {
    drawing.add("Maze", "1 1 35 19 1 1 50 -1 -1 -1 -1 -1 WALL DIAMONDBIRTH1 unicursal");
    drawing.add("Point", "35 18 WALL");
  }
}

void patch_cave(PatchedSet set, int number, ImportedCave& cave) {
  if (set == PatchedSet::masters && number == 2) {
    cave.settings.set("HatchingTime", 3);
  } else if (set == PatchedSet::deluxe_caves_3) {
    patch_deluxe_caves_3(number, cave);
  } else if (set == PatchedSet::crazy_dream_1) {
    cave.settings.set("DiagonalMovement", "true");
  } else if (set == PatchedSet::crazy_dream_7 && cave.name == "Crazy maze") {
    cave.settings.set("SkeletonsForPot", 0);
  } else if (set == PatchedSet::crazy_dream_9) {
    patch_crazy_dream_9(cave);
  }
}

}  // namespace

PatchedSet recognise_set(std::string_view format, std::string_view body) {
  for (const Fingerprint& known : fingerprints) {
    if (format == known.format && body.size() == known.length &&
        body_checksum(body) == known.checksum) {
      return known.set;
    }
  }
  return PatchedSet::none;
}

void patch_codes(PatchedSet set, ElementCodes& codes) {
  if (set == PatchedSet::deluxe_caves_1) {
    codes.assign(0x2A, "WALLNONSLOPED");
  } else if (set == PatchedSet::deluxe_caves_3) {
    codes.assign(0x18, "GLUEDDIRT GLUEDDIAMOND GLUEDBOULDER");
  }
}

void patch_caves(PatchedSet set, std::span<ImportedCave> caves) {
  int number = 0;
  for (ImportedCave& cave : caves) {
    patch_cave(set, ++number, cave);
  }
}

}  // namespace rockfall::format::binary
