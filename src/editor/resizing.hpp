// Gives a sheet another size, and tells what that would cost.
#pragma once

#include <string>

#include "editor/sheet.hpp"

namespace rockfall::editor {

struct Resized {
  Sheet sheet;
  // What was cut off, as in "3 diamonds and 5 other things". Dirt, space and the steel of the
  // border do not count, so this may be empty.
  std::string lost;
  std::string moved;  // "the exit", "the miner", both or empty.
};

// The right and bottom borders move with the edges, and new room is dirt. If the only miner or the
// only exit would be cut off, it moves to the nearest free cell that is left.
[[nodiscard]] Resized resized(const Sheet& sheet, Size size);

}  // namespace rockfall::editor
