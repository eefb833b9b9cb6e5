// A file of caves as a thing to browse and to play through. Each cave is read when it is wanted.
#pragma once

#include <memory>

#include "format/cave_file.hpp"
#include "format/set_info.hpp"
#include "play/run.hpp"
#include "storage/progress.hpp"

namespace rockfall::app {

class CaveSet {
 public:
  // `name` serves if the file gives none. `text` is what the tree was read from.
  CaveSet(std::string_view id, std::string_view name, format::Section root, std::string text = {});
  CaveSet(const CaveSet&) = delete;
  CaveSet& operator=(const CaveSet&) = delete;
  ~CaveSet() = default;

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const format::SetInfo& info() const { return info_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] int size() const { return static_cast<int>(entries_.size()); }
  [[nodiscard]] int levels() const { return levels_; }
  [[nodiscard]] play::Terms terms() const;

  [[nodiscard]] const format::CaveEntry& entry(CaveNumber cave) const { return entries_[cave - 1]; }
  [[nodiscard]] Result<AnyCave> cave(Place place, std::uint32_t seed) const;
  [[nodiscard]] Goals goals(CaveNumber cave) const;
  // As `format::file_of_one` writes it.
  [[nodiscard]] std::string file_of(CaveNumber cave) const;
  // False if it is refused, which holds for all its levels.
  [[nodiscard]] bool plays(CaveNumber number) const;
  // For a cave that plays.
  [[nodiscard]] play::NumberedCave numbered(Place place, std::uint32_t seed) const;
  // The moves of its first replay at that level, which may or may not win.
  [[nodiscard]] Moves claimed_win(Place place) const;
  // Passes over refused caves. Nothing follows the last cave of the last level.
  [[nodiscard]] std::optional<Place> place_after(Place place) const;
  // Where a run may start that is nearest before the first cave not yet won: at that level, or else
  // at the first level that has such a cave.
  [[nodiscard]] Place first_to_win(const Progress& progress, std::optional<int> level = {}) const;

 private:
  std::string id_;
  std::string text_;
  format::Section root_;
  std::vector<format::CaveEntry> entries_;  // They point into `root_`.
  format::SetInfo info_;
  int levels_;
  mutable std::vector<std::optional<bool>> plays_;
};

using SetPointer = std::shared_ptr<const CaveSet>;

// Why a cave that loads may not be winnable, in sentences; or empty.
std::string warning_about(const AnyCave& cave);

}  // namespace rockfall::app
