// One line of [objects], as a drawing command.
#pragma once

#include <cstdint>
#include <optional>

#include "cave/classic/drawing.hpp"
#include "format/bdcff.hpp"
#include "format/omissions.hpp"

namespace rockfall::format {

struct DrawingLine {
  classic::Drawing drawing;
  bool too_far = false;    // It has a coordinate past the limit.
  std::int64_t cells = 0;  // How many it counts as, against the limit on drawing.
};

// Nothing if the line cannot be understood, and then `omissions` says why.
std::optional<DrawingLine> read_drawing(const Line& line, int level, Size cave,
                                        Omissions& omissions);

}  // namespace rockfall::format
