// The part of a link after its `#`.
#pragma once

#include <string_view>

#include "base/result.hpp"
#include "cave/mode.hpp"

namespace rockfall::format {

// Such as "dash/5".
Result<CaveId> read_cave_link(std::string_view fragment);

}  // namespace rockfall::format
