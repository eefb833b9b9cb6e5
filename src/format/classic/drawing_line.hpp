// One line of [objects], as a drawing command.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "cave/classic/drawing.hpp"
#include "format/bdcff.hpp"

namespace rockfall::format {

struct DrawingLine {
  classic::Drawing drawing;
  std::vector<std::string_view> causes;  // To refuse its cave.
  bool too_far = false;                  // It has a coordinate past the limit.
  std::int64_t cells = 0;                // How many the engine must go through.
};

// Nothing if the line cannot be understood.
std::optional<DrawingLine> read_drawing(const Line& line, int level, Size cave);

}  // namespace rockfall::format
