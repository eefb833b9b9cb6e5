// GDash's binary sets (*.gds), which hold caves as they lay in the memory of a C64 or an Atari.
// They are imported as a BDCFF tree, so that nothing else has to know of them.
#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "format/bdcff.hpp"

namespace rockfall::format {

// A binary set holds no name, so it goes by its file's: "sets/Deep_Mine.gds" is "Deep Mine".
std::string binary_set_name(std::string_view path);

// If a cave is damaged, those before it are kept, and a line of [game] tells of the loss. A file
// that gives no cave is refused. The set gets a name only if there is a path.
Result<Section> import_binary_set(std::string_view bytes, std::string_view path = {});

// As `read_cave_file`, for a player's file, which may be either a binary set or BDCFF text.
Result<Section> read_set_file(std::string_view bytes, std::string_view path = {});

}  // namespace rockfall::format
