// The part of a link after its `#`.
#pragma once

#include <string_view>

#include "cave/mode.hpp"
#include "cave/result.hpp"

namespace rockfall::format {

// Such as "dash/5".
Result<CaveId> read_cave_link(std::string_view fragment);

}  // namespace rockfall::format
