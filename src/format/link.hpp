// The part of a link after its `#`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "cave/mode.hpp"

namespace rockfall::format {

// The game's own address in a text, such as "puzzle/2", "daily/2026-03-07" or "editor". The text
// may be that alone, a whole link, or a message with the link in it. Punctuation after the address
// is left out. There is none in a text that holds a whole code.
std::optional<std::string> address_in(std::string_view text);

// Such as "dash/5".
Result<CaveId> read_cave_link(std::string_view fragment);

}  // namespace rockfall::format
