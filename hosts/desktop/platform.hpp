// What the game asks of the desktop: files in the user's data folder, full screen and quitting.
#pragma once

#include <filesystem>

#include "desktop/window.hpp"
#include "platform/platform.hpp"

namespace rockfall::desktop {

class Platform final : public app::Platform {
 public:
  explicit Platform(Window& window);

  Result<std::optional<std::string>> load(std::string_view name) override;
  std::optional<Error> store(std::string_view name, std::string_view text) override;
  std::optional<Error> store_in_passing(std::string_view name, std::string_view text) override;
  void remove(std::string_view name) override;
  std::vector<std::string> stored_names() override;
  app::Eventual use_shelf(app::ShelfTask task, std::string_view id,
                          std::string_view record) override;
  Result<std::string> offer_file(std::string_view name, std::string_view bytes) override;
  Result<app::Folder> list_folder(std::string_view path) override;
  std::vector<app::FolderEntry> files_under(std::string_view path) override;
  app::Eventual read_file(std::string_view path) override;
  bool copy_text(std::string_view text) override;
  std::string copied_text() override;
  std::string address() override;
  Day today() override;
  void toggle_full_screen() override { window_.toggle_full_screen(); }
  void quit() override { quitting_ = true; }

  [[nodiscard]] bool quitting() const { return quitting_; }

 private:
  Window& window_;
  Result<std::filesystem::path> folder_;
  bool quitting_ = false;
};

}  // namespace rockfall::desktop
