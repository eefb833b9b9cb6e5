// What is kept for a player between visits, and its text. The same text serves every host.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "cave/mode.hpp"
#include "cave/time.hpp"
#include "format/diary.hpp"
#include "format/marks.hpp"
#include "format/settings.hpp"

namespace rockfall::format {

struct BestTime {
  CaveNumber cave = 1;
  Steps steps = 0;  // In a puzzle, moves.

  bool operator==(const BestTime&) const = default;
};

// What the player has achieved in one mode.
struct Record {
  int best_score = 0;
  CaveNumber reached = 1;            // The first cave that has not been won.
  std::vector<BestTime> best_times;  // In the order of the caves.

  bool operator==(const Record&) const = default;
  [[nodiscard]] std::optional<Steps> best_time(CaveNumber cave) const;
  // Keeps it if it is the best for its cave.
  void add_time(BestTime time);
};

struct Save {
  Settings settings;
  std::array<Record, all_modes.size()> records;
  Diary diary;
  MarkBook campaign;
  MarkBook generated;             // The marks of the modes' caves and of the daily caves.
  std::vector<std::string> met;   // The elements that have been introduced, in alphabetical order.
  bool accepted_help = false;     // The player knows that an assisted run sets no best score.
  bool told_of_erasing = false;   // The player knows that a browser may erase the save.
  int lessons_passed = 0;         // So many in a row from the first have been won or skipped.
  std::uint32_t lessons_won = 0;  // A bit for each lesson, from the lowest.

  bool operator==(const Save&) const = default;
  void meet(std::string_view element);
  Record& record(Mode mode) { return records[static_cast<std::size_t>(mode)]; }
  [[nodiscard]] const Record& record(Mode mode) const {
    return records[static_cast<std::size_t>(mode)];
  }
};

// Refuses a damaged save, and one from a newer version.
Result<Save> read_save(std::string_view text);
std::string write_save(const Save& save);

// These two take only texts that `read_save` accepts, and keep the keys that it does not know.
// The stored text with the records merged in, and with each setting that differs from `before`.
std::string update_save(std::string_view stored, Save save, const Settings& before);
// The records of both. Where both have changed a setting from its default, `own` decides.
std::string unite_saves(std::string_view own, std::string_view other);

// Raises each record to the better of the two, and keeps what the player was told in either.
void merge_records(Save& save, const Save& other);

}  // namespace rockfall::format
