// The sizes past which input is refused.
#pragma once

#include <cstddef>

#include "cave/mode.hpp"
#include "cave/time.hpp"

namespace rockfall::limits {

inline constexpr std::size_t kilobyte = 1024;
inline constexpr std::size_t megabyte = 1024 * kilobyte;

inline constexpr std::size_t file_bytes = 32 * megabyte;
inline constexpr int caves_in_file = 10'000;
inline constexpr int lines_in_file = 2'000'000;  // Blank lines do not count.
inline constexpr int sections_in_file = 200'000;
inline constexpr std::size_t link_bytes = 64 * kilobyte;
inline constexpr std::size_t unpacked_link_bytes = megabyte;
inline constexpr int cave_side = 256;
inline constexpr Steps replay_steps = 1'000'000;
inline constexpr CaveNumber cave_number = 2'147'483'647;
// The longest clock that a replay of the greatest length can cover.
inline constexpr int cave_seconds = replay_steps / steps_per_second;
inline constexpr int tick_ms = 60'000;

// A score or a count of lives stops at its limit, and is not refused.
inline constexpr int score = 999'999'999;
inline constexpr int lives = 9'999;

// For a classic cave: its drawing commands, and what it takes from [game] and [mapcodes].
inline constexpr int drawing_coordinate = 10'000;
inline constexpr int drawn_cells = 4'000'000;
inline constexpr std::size_t inherited_bytes = 16'384;
// A cell of a maze takes about this many times as long to draw as another, and counts as so many.
inline constexpr int maze_cell_weight = 10;

// For all of a file's caves together. A cave is set up anew for each of its replays, and counts as
// often: its own cells with those that are drawn, and the bytes that it inherits.
inline constexpr int cells_in_file = 50'000'000;
inline constexpr std::size_t inherited_bytes_in_file = 8 * megabyte;

// For a binary set, in which a few bytes can stand for a great deal of text.
inline constexpr int binary_caves = 1'000;
inline constexpr int binary_drawing_commands = 100'000;

// For a zip, which is also held to the limit on a file, as is each file in it.
inline constexpr int zip_entries = 20'000;
inline constexpr std::size_t unpacked_zip_bytes = 256 * megabyte;
// The files that are opened together, whether they were chosen one by one or as a folder.
inline constexpr int files_at_once = 20'000;

}  // namespace rockfall::limits
