// The set that comes with the game and those that the player has opened, with their progress.
#pragma once

#include "storage/cave_set.hpp"
#include "storage/documents.hpp"

namespace rockfall::app {

inline constexpr std::string_view shipped_set = "classic";

class Library {
 public:
  explicit Library(Documents& documents) : documents_(documents) {}

  // The shipped set is first. Any other's id is the checksum of its text.
  [[nodiscard]] std::vector<std::string> ids() const;
  // Keeps the file as BDCFF text, if there is room. The same file opened again is the same set.
  Result<SetPointer> add(std::string_view file_name, std::string_view bytes);
  Result<SetPointer> open(std::string_view id);
  // With its progress.
  void remove(std::string_view id);
  // Storage refused it, so it lasts only until the game is closed.
  [[nodiscard]] bool is_unkept(std::string_view id) const;

  Progress progress(std::string_view id);
  void keep(std::string_view id, const Progress& progress);

 private:
  Documents& documents_;
  std::vector<SetPointer> unkept_;
};

}  // namespace rockfall::app
