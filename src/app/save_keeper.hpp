// Holds the player's save, and keeps the host's copy of it up to date.
#pragma once

#include "app/platform.hpp"
#include "format/save.hpp"

namespace rockfall::app {

class SaveKeeper {
 public:
  explicit SaveKeeper(Platform& platform);

  [[nodiscard]] const format::Save& save() const { return save_; }
  // Takes the changed save, and stores it together with any records that another tab has set.
  void keep(const format::Save& changed);

  // Why the save could not be read or stored, or empty.
  [[nodiscard]] const std::string& trouble() const { return trouble_; }

 private:
  // With nothing, the stored text is unreadable and still in place, and must not be overwritten.
  std::optional<format::Save> load();

  Platform& platform_;
  format::Save save_;
  std::string trouble_;
};

}  // namespace rockfall::app
