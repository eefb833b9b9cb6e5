// Holds the player's save, and keeps the host's copy of it up to date.
#pragma once

#include "format/save.hpp"
#include "storage/documents.hpp"

namespace rockfall::app {

struct Export {
  std::string text;
  int left_out = 0;  // The largest documents, with which it would be too big to import.
};

struct Import {
  format::Settings settings_before;
  std::vector<format::Document> documents;  // Those that came with it, which are not yet stored.
};

class SaveKeeper {
 public:
  explicit SaveKeeper(Platform& platform);

  [[nodiscard]] const format::Save& save() const { return save_; }
  // Takes the changed save, and stores it together with whatever another tab has stored.
  void keep(const format::Save& changed);
  // Takes up the records and settings that another tab has stored. True if anything changed.
  bool take_up_changes();
  // Tries again with all that could not be stored.
  void retry();

  // For anything large, or of which there may be many.
  Documents& documents() { return documents_; }

  // The save and these documents, as one file.
  Export exported(std::vector<format::Document> documents);
  // Merges in the save of an exported file, or a bare save. Nothing is lost, and an error changes
  // nothing.
  Result<Import> import(std::string_view bytes);

  // Whether something is held only in memory, and will be gone when the game closes.
  [[nodiscard]] bool failing() const { return !failure().empty(); }
  // Why the save could not be read or stored, or empty.
  [[nodiscard]] std::string trouble() const;

 private:
  // With nothing, the stored text is unreadable and still in place, and must not be overwritten.
  std::optional<std::string> load();
  void store();
  // What is to be stored over this text.
  [[nodiscard]] std::string merged_with(std::string_view stored) const;
  [[nodiscard]] std::string_view failure() const;

  Platform& platform_;
  Documents documents_;
  format::Save save_;
  format::Settings stored_settings_;  // As this game last read or stored them.
  std::string imported_;              // A save whose unknown keys are yet to be stored.
  std::string last_seen_;             // The stored text that was last taken up.
  std::string failure_;
};

}  // namespace rockfall::app
