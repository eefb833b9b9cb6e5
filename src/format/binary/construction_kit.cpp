// PLC and PCA: caves made with the Construction Kit, on the C64 and the Atari.
#include "format/binary/construction_kit.hpp"

#include <algorithm>
#include <array>

#include "format/binary/importers.hpp"
#include "format/binary/playing_order.hpp"
#include "format/binary/values.hpp"
#include "format/text.hpp"

namespace rockfall::format::binary {
namespace {

// Offsets in a record.
namespace kit_at {
constexpr std::size_t map = 0x014;
constexpr std::size_t settings = 0x1B8;  // They are in every second byte, as are the colours.
constexpr std::size_t intermission = 0x1DA;
constexpr std::size_t colours = 0x1DB;
constexpr std::size_t effects_mark = 0x1E5;
constexpr std::size_t stopped_boulder = 0x1EA;
constexpr std::size_t falling_diamond = 0x1EB;
constexpr std::size_t after_explosion = 0x1EC;
constexpr std::size_t dirt_picture = 0x1ED;
constexpr std::size_t growing_wall_picture = 0x1EE;
constexpr std::size_t amoeba_threshold = 0x1EF;
constexpr std::size_t name_mark = 0x1F0;
constexpr std::size_t name = 0x1F2;
constexpr std::size_t after_name = 0x1FE;
constexpr std::size_t end = 0x200;
}  // namespace kit_at

// Either of these says that a name follows.
constexpr std::string_view selectable_mark = "\x19\x1A";
constexpr std::string_view unselectable_mark = "\x0E\x0F";

bool has_name_mark(const Record& record, std::size_t offset) {
  return record.has_at(offset, selectable_mark) || record.has_at(offset, unselectable_mark);
}

std::string kit_name(const Record& record) {
  constexpr int last_ascii = 127;
  std::string name;
  for (std::size_t offset = kit_at::name; offset < kit_at::after_name; ++offset) {
    if (record[offset] >= ' ' && record[offset] <= last_ascii) {
      name += static_cast<char>(record[offset]);
    }
  }
  return std::string(trimmed(name));
}

// The byte is a place in the C64's character set, where a picture is two characters wide.
std::string_view element_pictured(int byte) {
  struct Pictures {
    int last;
    std::string_view element;
  };
  constexpr auto pictures = std::to_array<Pictures>(
      {{7, "UNKNOWN"},        {8, "BUTTERFLYl"},     {9, "MAGICWALL"},      {10, "DIAMONDBIRTH1"},
       {11, "DIAMONDBIRTH2"}, {12, "DIAMONDBIRTH3"}, {13, "DIAMONDBIRTH4"}, {14, "DIAMONDBIRTH5"},
       {15, "OUTBOX"},        {16, "AMOEBA"},        {17, "DUMMY"},         {18, "BOULDER"},
       {19, "DIRT"},          {20, "DIAMOND"},       {21, "STEELWALL"},     {22, "GUY"},
       {23, "WALL"},          {24, "SPACE"},         {25, "OUTBOXopen"},    {26, "FIREFLYl"},
       {27, "EXPLOSION1"},    {28, "EXPLOSION2"},    {29, "EXPLOSION3"},    {31, "MAGICWALL"},
       {55, "GUY"},           {63, "BUTTERFLYl"}});
  const int number = (4 * (byte / 16)) + (byte % 16 / 2);
  const auto found = std::ranges::lower_bound(pictures, number, {}, &Pictures::last);
  return found != pictures.end() ? found->element : "AMOEBA";
}

void read_kit_effects(const Record& record, ImportedCave& cave) {
  if (!record.has_at(kit_at::effects_mark, "\x20\x90\x46") &&
      !record.has_at(kit_at::effects_mark, "\xA9\x1C\x85")) {
    return;
  }
  const ElementCodes codes = boulder_dash_codes();
  cave.set_effect("BOULDERbouncingeffect", codes[record[kit_at::stopped_boulder]].name);
  cave.set_effect("DIAMONDfallingeffect", codes[record[kit_at::falling_diamond]].name);
  cave.set_effect("EXPLOSION3S", codes[record[kit_at::after_explosion]].name);
  cave.set_effect("DIRTLOOKSLIKEeffect", element_pictured(record[kit_at::dirt_picture]));
  cave.set_effect("EXPANDINGWALLLOOKSLIKEeffect",
                  element_pictured(record[kit_at::growing_wall_picture]));
  cave.settings.add("AmoebaThreshold", share_of_cave(record[kit_at::amoeba_threshold]));
}

std::string kit_colours(const Record& record, Machine machine) {
  const auto colour = [&](std::size_t index) { return record[kit_at::colours + (2 * index)]; };
  if (machine == Machine::atari) {
    return atari_colours({0, colour(4), colour(0), colour(1), colour(2), colour(3), colour(3)});
  }
  return c64_colours({colour(0), colour(1), colour(2), colour(3), colour(4)}, Foreground::third,
                     Foreground::third);
}

}  // namespace

ImportedCave kit_cave(const KitSettings& kit) {
  constexpr std::array slime_masks{0, 16, 24, 56, 60, 124, 126, 254, 255};
  ImportedCave cave;
  Section& settings = cave.settings;
  settings.add("Engine", "PLCK");
  settings.add("CaveDelay", kit.delay);
  settings.add("CaveTime", kit.seconds);
  settings.add("TimeValue", 1);
  settings.add("DiamondsRequired", unless_zero(kit.quota, largest_count));
  settings.add("DiamondValue", numbers({kit.diamond_value, kit.extra_diamond_value}));
  settings.add("SlimePermeabilityC64",
               slime_masks[std::min<std::size_t>(kit.slime_step, slime_masks.size() - 1)]);
  settings.add("AmoebaTime", unless_zero(kit.amoeba_seconds, longest_time));
  settings.add("MagicWallTime", kit.magic_wall_seconds);
  return cave;
}

Result<ImportedCave> import_construction_kit(Record& record, const Origin& origin) {
  const auto setting = [&](std::size_t index) { return record[kit_at::settings + (2 * index)]; };
  ImportedCave cave = kit_cave({setting(0), unless_zero(setting(1), longest_time), setting(2),
                                setting(3), setting(4), setting(5), setting(6), setting(7)});
  if (origin.machine == Machine::atari) {
    cave.settings.add("CaveScheduling", "bd2ckatari");
  }
  cave.settings.add("Colors", kit_colours(record, origin.machine));
  read_kit_effects(record, cave);

  cave.intermission = record[kit_at::intermission] != 0;
  cave.small = cave.intermission;
  cave.selectable = !cave.intermission;
  if (has_name_mark(record, kit_at::name_mark)) {
    cave.name = kit_name(record);
    cave.selectable = record.has_at(kit_at::name_mark, selectable_mark);
  }

  record.skip(kit_at::map);
  cave.map = read_half_byte_map(record, 0, cave_height - 1);
  record.skip(kit_at::end - record.position());
  return cave;
}

void choose_kit_starts(std::span<ImportedCave> caves, const Record& first) {
  // GDash looks for the mark where the name is, and not where the mark is.
  if (caves.size() % caves_in_group != 0 || has_name_mark(first, kit_at::name)) {
    return;
  }
  for (int index = 0; index < std::ssize(caves); ++index) {
    if (caves[index].intermission != ends_group(index)) {
      return;
    }
  }
  for (int index = 0; index < std::ssize(caves); ++index) {
    caves[index].selectable = starts_group(index);
  }
}

}  // namespace rockfall::format::binary
