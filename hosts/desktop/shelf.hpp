// The player's sets of caves, as one file each in a folder of their own.
#pragma once

#include <filesystem>

#include "platform/platform.hpp"

namespace rockfall::desktop {

// Does a task of `Platform::use_shelf`. The folder is made when the first set is stored.
Result<std::string> use_shelf_in(const std::filesystem::path& folder, app::ShelfTask task,
                                 std::string_view id, std::string_view record);

}  // namespace rockfall::desktop
