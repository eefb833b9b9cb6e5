// The browser as the game's platform: each function calls the glue in platform.js.
#pragma once

#include "platform/platform.hpp"

#define IMPORT(name) extern "C" __attribute__((import_module("host"), import_name(name)))

namespace rockfall::web {

// Takes the next text that the glue has queued: an argument of an export, or an import's result.
std::string take_text();

class Browser final : public app::Platform {
 public:
  Result<std::optional<std::string>> load(std::string_view name) override;
  std::optional<Error> store(std::string_view name, std::string_view text) override;
  void remove(std::string_view name) override;
  std::vector<std::string> stored_names() override;
  app::Eventual use_shelf(app::ShelfTask task, std::string_view id,
                          std::string_view record) override;
  void ask_to_keep_storage() override;
  Result<std::string> offer_file(std::string_view name, std::string_view bytes) override;
  bool may_drop_files() override;
  bool ask_for_files(app::Chooser chooser) override;
  app::Eventual read_file(std::string_view path) override;
  bool copy_text(std::string_view text) override;
  void share(std::string_view text, std::string_view file_name, std::string_view png) override;
  std::string address() override;
  void forget_link() override;
  Day today() override;
  void announce(std::string_view text) override;
  bool scroll_menu(int direction) override;
  void toggle_full_screen() override;
};

}  // namespace rockfall::web
