// The player's own folders: what is in them, and where a new file goes.
#pragma once

#include <filesystem>

#include "platform/platform.hpp"

namespace rockfall::desktop {

// On Linux, $XDG_DATA_HOME/rockfall or ~/.local/share/rockfall. It is made if it is missing.
Result<std::filesystem::path> data_folder();
// The folder that the user's desktop has for downloads. Failing that it is ~/Downloads, the home
// folder or the current folder.
std::filesystem::path downloads_folder();
// The path for a new file. A number is added to the name if another file has it already.
std::filesystem::path unused_path(const std::filesystem::path& folder, std::string_view name);
// Files and then folders, each by name, without the hidden ones.
Result<app::Folder> read_folder(const std::filesystem::path& path);
// The file at that path, or those in and under the folder there, without hidden folders. It stops
// just past the limit on files. What cannot be looked into is given as a file, which fails to read.
std::vector<app::FolderEntry> files_at(const std::filesystem::path& path);
// Refuses anything but a plain file.
Result<std::string> read_chosen_file(const std::filesystem::path& path);

}  // namespace rockfall::desktop
