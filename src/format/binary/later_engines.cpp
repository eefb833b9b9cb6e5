#include "format/binary/later_engines.hpp"

#include <bit>

#include "format/binary/values.hpp"
#include "format/text.hpp"

namespace rockfall::format::binary {
namespace {

int three_digits(const Record& block, std::size_t offset) {
  return (100 * block[offset]) + (10 * block[offset + 1]) + block[offset + 2];
}

int two_bytes(const Record& block, std::size_t offset) {
  return (byte_values * block[offset]) + block[offset + 1];
}

// GDash saves these one by one, and so do we, rather than as an `Engine` line.
void add_engine_settings(LaterEngine engine, ImportedCave& cave) {
  Section& settings = cave.settings;
  settings.add("CaveScheduling", engine == LaterEngine::crazy_dream ? "crdr7" : "plck");
  for (const std::string_view key :
       {"PALTiming", "BorderProperties.lineshift", "BorderProperties.objectwraparound",
        "AmoebaProperties.waitforhatching", "MagicWallProperties.waitforhatching",
        "DummyProperties.diamondcollector", "DummyProperties.penalty"}) {
    settings.add(key, "true");
  }
  settings.add("ShortExplosions", "false");
  settings.add("AmoebaProperties.immediately", "false");
  cave.set_effect("AMOEBADIAMONDeffect", "DIAMONDBIRTH1");
  if (engine == LaterEngine::first_boulder) {
    settings.add("EnemyDirectionProperties.changeathatching", "true");
    cave.set_effect("DIRTLOOKSLIKEeffect", "DIRT2");
  } else {
    settings.add("MagicWallProperties.zeroisinfinite", "false");
  }
  if (engine == LaterEngine::crazy_dream) {
    settings.add("WaterProperties.doesnotflowdown", "true");
    settings.add("SkeletonsWorthDiamonds", 1);
    settings.add("GravityAffectsAll", "false");
  }
}

void read_block_numbers(const Record& block, Section& settings) {
  settings.add("CaveDelay", block[block_at::delay]);
  settings.add("CaveTime", unless_zero(three_digits(block, block_at::seconds), largest_count));
  settings.add("TimeValue", 1);
  settings.add("DiamondsRequired",
               unless_zero(three_digits(block, block_at::quota), largest_count));
  settings.add("DiamondValue", numbers({three_digits(block, block_at::diamond_value),
                                        three_digits(block, block_at::extra_diamond_value)}));
  settings.add("AmoebaTime", unless_zero(two_bytes(block, block_at::amoeba_seconds), longest_time));
  settings.add("AmoebaGrowthProb", amoeba_growth(block, block_at::amoeba_growth));
  settings.add("AmoebaThreshold", share_of_cave(two_bytes(block, block_at::amoeba_threshold)));
  settings.add("MagicWallTime", two_bytes(block, block_at::magic_wall_seconds));
  settings.add("SlimePermeabilityC64", block[block_at::slime_mask]);
  settings.add("BonusTime", block[block_at::bonus_seconds]);
  settings.add("PenaltyTime", block[block_at::penalty_seconds]);
  if (block[block_at::flies_turn_back] != 0) {
    settings.add("EnemyDirectionProperties.time", block[block_at::turn_seconds_or_diagonals]);
  }
}

void read_block_switches(LaterEngine engine, const Record& block, ImportedCave& cave) {
  constexpr int flies_reversed = 0x2D;
  constexpr int sound_on = 0xF1;
  turn_on_if(block[block_at::fly_direction] == flies_reversed,
             "EnemyDirectionProperties.startbackwards", cave);
  if (block[block_at::magic_wall_spares_amoeba] != 0) {
    cave.settings.add("MagicWallProperties.convertamoeba", "false");
  }
  if (engine != LaterEngine::crazy_dream && block[block_at::magic_wall_sound] != sound_on) {
    cave.settings.add("MagicWallProperties.sound", "false");
  }
  cave.intermission = block[block_at::intermission] != 0;
  cave.small = cave.intermission && block[block_at::scrolls] == 0;
}

// Being fresh matters only to an element that is tested for, and not to one that is made.
void read_block_elements(const Record& block, const ElementCodes& codes, ImportedCave& cave) {
  const auto made = [&](std::size_t offset) { return codes[block[offset]].name; };
  const auto sought = [&](std::size_t offset) { return codes[block[offset]].spelling(); };
  const auto passage = [&](std::size_t offset) {
    constexpr int to_falling_form = 3;
    return sought(offset).append(" ").append(codes[block[offset] + to_falling_form].name);
  };
  cave.set_effect("BOMBEXPLOSIONeffect", made(block_at::after_bomb));
  cave.set_effect("EXPLOSIONEffect", made(block_at::after_explosion));
  cave.set_effect("BOULDERbouncingeffect", made(block_at::stopped_boulder));
  cave.set_effect("DIAMONDBIRTHEffect", made(block_at::after_new_diamond));
  cave.set_effect("DIAMONDfallingeffect", made(block_at::falling_diamond));
  cave.settings.add("MagicWallProperties", made(block_at::milled_diamond));
  cave.settings.add("BladderProperties", sought(block_at::bladder_trigger));
  cave.settings.add("BiterProperties", std::to_string(block[block_at::biter_delay]) + " " +
                                           sought(block_at::biter_food));
  cave.settings.add("SlimeProperties", passage(block_at::slime_passages) + " " +
                                           passage(block_at::slime_passages + 1));
}

std::string block_colours(LaterEngine engine, const Record& block) {
  return c64_colours(block.from(block_at::colours).take<5>(),
                     engine == LaterEngine::first_boulder ? Foreground::first : Foreground::third,
                     Foreground::first);
}

}  // namespace

ImportedCave later_engine_cave(LaterEngine engine, const Record& block, const ElementCodes& codes) {
  ImportedCave cave;
  add_engine_settings(engine, cave);
  read_block_numbers(block, cave.settings);
  read_block_switches(engine, block, cave);
  read_block_elements(block, codes, cave);
  cave.settings.add("Colors", block_colours(engine, block));
  return cave;
}

// Each of a byte's top six bits that is set halves the chance.
std::string amoeba_growth(const Record& record, std::size_t offset) {
  const auto chance_of = [](unsigned byte) { return chance(million >> std::popcount(byte >> 2)); };
  return chance_of(record[offset]) + " " + chance_of(record[offset + 1]);
}

bool has_turned_growing_walls(const Record& block) {
  constexpr int turned = 0x2F;
  return block[block_at::growing_wall_direction] == turned;
}

bool has_diagonals_in_shared_byte(const Record& block) {
  return block[block_at::flies_turn_back] == 0 && block[block_at::turn_seconds_or_diagonals] != 0;
}

std::string coded_name(const Record& record, std::size_t offset) {
  // The characters of the first 64 codes. Of the others, only one is not a space.
  constexpr std::string_view characters =
      "            ,!./0123456789:*<=>  abcdefghijklmnopqrstuvwxyz( ) _";
  constexpr int question_mark = 0x76;
  std::string name(coded_name_bytes, ' ');
  for (std::size_t index = 0; index < name.size(); ++index) {
    if (const int code = record[offset + index]; code < std::ssize(characters)) {
      name[index] = characters[code];
    } else if (code == question_mark) {
      name[index] = '?';
    }
  }
  if (name.front() >= 'a') {
    name.front() = static_cast<char>(name.front() - 'a' + 'A');
  }
  return std::string(trimmed(name));
}

void turn_on_if(bool on, std::string_view key, ImportedCave& cave) {
  if (on) {
    cave.settings.set(key, "true");
  }
}

}  // namespace rockfall::format::binary
