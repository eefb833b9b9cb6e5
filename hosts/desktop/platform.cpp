#include "desktop/platform.hpp"

#include "desktop/files.hpp"

namespace rockfall::desktop {
namespace {

// On Linux, $XDG_DATA_HOME/rockfall or ~/.local/share/rockfall.
Result<std::filesystem::path> data_folder() {
  const Owned<char> folder(SDL_GetPrefPath("", "rockfall"));
  if (!folder) {
    return sdl_error("cannot use the data folder");
  }
  return std::filesystem::path(folder.get());
}

}  // namespace

Platform::Platform(Window& window) : window_(window), folder_(data_folder()) {}

Result<std::optional<std::string>> Platform::load(std::string_view name) {
  if (!folder_) {
    return folder_.error();
  }
  return read_file(*folder_ / name);
}

std::optional<Error> Platform::store(std::string_view name, std::string_view text) {
  if (!folder_) {
    return folder_.error();
  }
  return replace_file(*folder_ / name, text, Durability::through_power_cuts);
}

}  // namespace rockfall::desktop
