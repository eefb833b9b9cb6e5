// What is kept for a player between visits, and its text. The same text serves every host.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "cave/mode.hpp"
#include "cave/result.hpp"
#include "format/settings.hpp"

namespace rockfall::format {

// What the player has achieved in one mode.
struct Record {
  int best_score = 0;
  CaveNumber reached = 1;

  bool operator==(const Record&) const = default;
};

struct Save {
  Settings settings;
  std::array<Record, all_modes.size()> records;
  bool accepted_help = false;  // The player knows that an assisted run sets no best score.
  int lessons_passed = 0;      // Won or skipped.

  bool operator==(const Save&) const = default;
  Record& record(Mode mode) { return records[static_cast<std::size_t>(mode)]; }
  [[nodiscard]] const Record& record(Mode mode) const {
    return records[static_cast<std::size_t>(mode)];
  }
};

// Refuses a damaged save, and one from a newer version.
Result<Save> read_save(std::string_view text);
std::string write_save(const Save& save);

// Raises each record to the better of the two, and keeps an acceptance of help from either.
void merge_records(Save& save, const Save& other);

}  // namespace rockfall::format
