// Makes the BDCFF tree of a set from its imported caves.
#pragma once

#include <span>
#include <string_view>

#include "format/bdcff.hpp"
#include "format/binary/imported_cave.hpp"

namespace rockfall::format::binary {

// The name and the note on damage may be empty. Each cave has all its own settings, and [game] has
// none: a `Colors` line there would crash GDash.
Section set_tree(std::span<const ImportedCave> caves, std::string_view name,
                 std::string_view damage);

}  // namespace rockfall::format::binary
