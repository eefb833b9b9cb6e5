// The keys that our caves and replays use.
#pragma once

#include <string_view>

namespace rockfall::format::keys {

inline constexpr std::string_view name = "Name";
inline constexpr std::string_view rules = "Rules";
inline constexpr std::string_view size = "Size";
inline constexpr std::string_view quota = "DiamondsRequired";
inline constexpr std::string_view seconds = "CaveTime";
inline constexpr std::string_view tick_ms = "FrameTime";
inline constexpr std::string_view moves = "Movements";

}  // namespace rockfall::format::keys
