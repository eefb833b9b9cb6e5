// The names that files give to the classic elements, in all their spellings.
#pragma once

#include <optional>
#include <string_view>

#include "cave/classic/piece.hpp"

namespace rockfall::format {

// `SCANN_` before a name, or a stage number of 0, makes the piece fresh.
std::optional<classic::Piece> piece_named(std::string_view name);

}  // namespace rockfall::format
