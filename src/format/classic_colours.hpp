// The `Colors` line of a classic cave.
#pragma once

#include <optional>
#include <string_view>

#include "cave/view.hpp"

namespace rockfall::format {

// Nothing unless it gives the three foreground colours.
std::optional<Tint> read_tint(std::string_view value);

}  // namespace rockfall::format
