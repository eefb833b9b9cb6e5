// The player's own folders: what is in them, and where a new file goes.
#pragma once

#include <filesystem>

#include "app/platform.hpp"

namespace rockfall::desktop {

// ~/Downloads, or failing that the home folder, or the present one.
std::filesystem::path downloads_folder();
// With a number added to the name, if a file has it already.
std::filesystem::path unused_path(const std::filesystem::path& folder, std::string_view name);
// Files and then folders, each by name, without the hidden ones.
Result<app::Folder> read_folder(const std::filesystem::path& path);
// Refuses anything but a plain file.
Result<std::string> read_chosen_file(const std::filesystem::path& path);

}  // namespace rockfall::desktop
