// The keys that our caves and replays use.
#pragma once

#include <array>
#include <string_view>

namespace rockfall::format::keys {

inline constexpr std::string_view name = "Name";
inline constexpr std::string_view rules = "Rules";
inline constexpr std::string_view size = "Size";
inline constexpr std::string_view quota = "DiamondsRequired";
inline constexpr std::string_view seconds = "CaveTime";
inline constexpr std::string_view tick_ms = "FrameTime";
// Those that decide how one of our caves plays, and so may have only one value.
inline constexpr std::array deciding{rules, size, quota, seconds, tick_ms};

// What a win must achieve to earn a cave's marks.
inline constexpr std::string_view goal_diamonds = "GoalDiamonds";
inline constexpr std::string_view goal_seconds = "GoalTime";

// In [game]: why the set lacks some caves of the file that it was imported from.
inline constexpr std::string_view damage = "Damage";

inline constexpr std::string_view moves = "Movements";
inline constexpr std::string_view level = "Level";
inline constexpr std::string_view seed = "RandomSeed";
inline constexpr std::string_view recorder = "RecordedWith";

}  // namespace rockfall::format::keys
