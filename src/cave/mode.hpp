// The endless series of generated caves, and how one cave of a series is named.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/date.hpp"

namespace rockfall {

enum class Mode : std::uint8_t { dash, rockfall, puzzle };

// These are played in runs, with lives and a best score.
inline constexpr std::array arcade_modes{Mode::dash, Mode::rockfall};
inline constexpr std::array all_modes{Mode::dash, Mode::rockfall, Mode::puzzle};

// The name in links, files and flags, such as "dash".
std::string_view name_of(Mode mode);
// The name that the player sees, such as "Dash".
std::string_view title_of(Mode mode);
// What sets the mode apart, in a few words.
std::string_view description_of(Mode mode);
std::optional<Mode> mode_named(std::string_view name);

// The rules need a clock, so a puzzle has a long one. The player is never shown it.
inline constexpr int puzzle_seconds = 999;

// Caves count from 1.
using CaveNumber = std::int32_t;

struct CaveId {
  Mode mode = Mode::dash;
  CaveNumber number = 1;
  // If this is not 0, the cave is that date's daily cave, and `number` only says how hard it is.
  Day day = 0;

  bool operator==(const CaveId&) const = default;
};

}  // namespace rockfall
