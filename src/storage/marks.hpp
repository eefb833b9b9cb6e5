// Which marks a win earns, and which the player holds in the generated caves.
#pragma once

#include <optional>

#include "cave/goals.hpp"
#include "format/save.hpp"
#include "play/tally.hpp"

namespace rockfall::app {

// In the campaign and among the puzzles, so many of the caves that are not yet cleared are open,
// so that none is a wall.
inline constexpr int caves_open_at_once = 3;

// Whether a cave of a file awards marks. It may have just one of the two goals.
inline bool has_marks(Goals goals) {
  return goals != Goals{};
}

// Only the first mark can be earned with help, and none for a goal that the cave lacks.
format::Marks marks_for(const play::Tally& tally, Goals goals);

format::Marks marks_held(const format::Save& save, CaveId id);
// The fewest steps of a win without help, or in a puzzle the fewest moves. For a daily cave they
// are the steps of the win with the best score.
std::optional<int> best_in(const format::Save& save, CaveId id);
// Whether a run from that cave counts. Otherwise it is practice.
bool is_open(const format::Save& save, CaveId id);

// How many of each mark the player holds in a mode.
struct MarkCount {
  std::int64_t cleared = 0;
  std::int64_t diamonds = 0;
  std::int64_t time = 0;

  [[nodiscard]] std::int64_t total() const { return cleared + diamonds + time; }
};

MarkCount count_marks(const format::Save& save, Mode mode);

// Keeps the marks, and moves the mode's first unwon cave on past those that are cleared.
void award(format::Save& save, CaveId id, format::Marks marks);

// A save from before there were marks has bests that are owed some. This gives one such cave.
std::optional<CaveId> cave_owed_marks(const format::Save& save);
// Awards what the best in that cave has earned. `goals` need no diamond goal.
void award_for_best(format::Save& save, CaveId id, Goals goals);

}  // namespace rockfall::app
