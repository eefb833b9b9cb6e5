// What a stroke in the editor does.
#pragma once

#include <cstdint>

namespace rockfall::app {

enum class Tool : std::uint8_t { pencil, line, rectangle, fill, scatter, pick, select, pan };

constexpr bool paints(Tool tool) {
  return tool != Tool::pick && tool != Tool::select && tool != Tool::pan;
}

}  // namespace rockfall::app
