// The cells of one of our caves, from and to its [map] section.
#pragma once

#include <optional>
#include <string>

#include "base/result.hpp"
#include "cave/cell.hpp"
#include "format/bdcff.hpp"

namespace rockfall::format {

// Without a `size`, the first row gives the width. The map must hold exactly one miner.
Result<Cells> read_map(const Section& map, std::optional<Size> size);
Section write_map(const Cells& cells);

// The end of a message about rows that are too wide, if they all start with spaces.
std::optional<std::string> advice_on_indent(const Section& map);

}  // namespace rockfall::format
