// The endless series of generated caves, and how one cave of a series is named.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "cave/date.hpp"

namespace rockfall {

enum class Mode : std::uint8_t { dash, rockfall, puzzle };

// The arcade modes, which are played in runs, with lives and a best score.
inline constexpr std::array all_modes{Mode::dash, Mode::rockfall};
// All that the generator deals.
inline constexpr std::array dealt_modes{Mode::dash, Mode::rockfall, Mode::puzzle};

// As in links, files and flags: "dash".
std::string_view name_of(Mode mode);
// As shown to the player: "Dash".
std::string_view title_of(Mode mode);
std::optional<Mode> mode_named(std::string_view name, std::span<const Mode> among = all_modes);

// Caves count from 1.
using CaveNumber = std::int32_t;

struct CaveId {
  Mode mode = Mode::dash;
  CaveNumber number = 1;
  Day day = 0;  // Unless 0, the cave is that date's own, and `number` only says how hard it is.

  bool operator==(const CaveId&) const = default;
};

}  // namespace rockfall
