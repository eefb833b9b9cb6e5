// What First Boulder, Crazy Light and Crazy Dream share: a block of settings, and coded names.
#pragma once

#include <cstdint>
#include <string>

#include "format/binary/imported_cave.hpp"

namespace rockfall::format::binary {

enum class LaterEngine : std::uint8_t { first_boulder, crazy_light, crazy_dream };

// Offsets in the block. Each format has more of its own after these.
namespace block_at {
inline constexpr std::size_t seconds = 0x00;
inline constexpr std::size_t quota = 0x03;
inline constexpr std::size_t extra_diamond_value = 0x06;
inline constexpr std::size_t diamond_value = 0x09;
inline constexpr std::size_t amoeba_seconds = 0x0C;
inline constexpr std::size_t magic_wall_seconds = 0x0E;
inline constexpr std::size_t flies_turn_back = 0x10;
inline constexpr std::size_t turn_seconds_or_diagonals = 0x11;
inline constexpr std::size_t amoeba_growth = 0x12;
inline constexpr std::size_t colours = 0x14;
inline constexpr std::size_t intermission = 0x19;
inline constexpr std::size_t delay = 0x1A;
inline constexpr std::size_t slime_mask = 0x1B;
inline constexpr std::size_t scrolls = 0x1C;
inline constexpr std::size_t magic_wall_sound = 0x1D;
inline constexpr std::size_t growing_wall_direction = 0x1E;
inline constexpr std::size_t fly_direction = 0x1F;
inline constexpr std::size_t amoeba_threshold = 0x20;
inline constexpr std::size_t bonus_seconds = 0x22;
inline constexpr std::size_t penalty_seconds = 0x23;
inline constexpr std::size_t biter_delay = 0x24;
inline constexpr std::size_t magic_wall_spares_amoeba = 0x25;
inline constexpr std::size_t after_bomb = 0x26;
inline constexpr std::size_t after_explosion = 0x27;
inline constexpr std::size_t stopped_boulder = 0x28;
inline constexpr std::size_t after_new_diamond = 0x29;
inline constexpr std::size_t milled_diamond = 0x2A;
inline constexpr std::size_t bladder_trigger = 0x2B;
inline constexpr std::size_t falling_diamond = 0x2C;
inline constexpr std::size_t biter_food = 0x2D;
inline constexpr std::size_t slime_passages = 0x2E;
// These are only in Crazy Light 3.0 and Crazy Dream.
inline constexpr std::size_t diagonals = 0x34;
inline constexpr std::size_t acid_chance = 0x38;
inline constexpr std::size_t acid_food = 0x39;
}  // namespace block_at

inline constexpr std::size_t coded_name_bytes = 14;

// A cave with the engine's own settings, and those of the block that all three read alike.
ImportedCave later_engine_cave(LaterEngine engine, const Record& block, const ElementCodes& codes);

// For `AmoebaGrowthProb`, from the two bytes at this offset.
std::string amoeba_growth(const Record& record, std::size_t offset);
bool has_turned_growing_walls(const Record& block);
// The older formats keep this in the byte that otherwise says when the flies turn back.
bool has_diagonals_in_shared_byte(const Record& block);
std::string coded_name(const Record& record, std::size_t offset);

// Adds a setting that is off unless a line turns it on.
void turn_on_if(bool on, std::string_view key, ImportedCave& cave);

}  // namespace rockfall::format::binary
