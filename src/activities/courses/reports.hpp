// What each kind of course says of a run. These are plain data, which the screens put into words.
#pragma once

#include <optional>
#include <variant>

#include "base/date.hpp"
#include "cave/mode.hpp"
#include "play/tally.hpp"
#include "storage/campaign.hpp"

namespace rockfall::app {

struct ModeReport {
  CaveId cave;
  bool new_best = false;  // This run has won a cave, and set the mode's best score.
};

struct CampaignReport {
  CampaignCave cave;
  bool racing = false;  // The ghost is the proof of the time goal.
};

struct PuzzleReport {};

struct DailyReport {
  Day day = first_day;
};

struct LessonReport {
  CaveNumber lesson = 1;
  CaveNumber last = 1;
  Mode mode = Mode::dash;  // The one that the lessons lead up to.
};

struct SetReport {
  SetPointer set;  // Null if it has gone from storage.
  Place place;
  bool may_skip = false;  // The cave may not be winnable.
};

struct RaceReport {
  std::string verdict;
  std::optional<play::Tally> theirs;  // Empty if there is no ghost to race.
  bool is_daily = false;
  const char* rival = "";  // Whose the ghost is, as in "Your friend".
};

struct TestReport {
  bool of_set = false;
};

using CourseReport = std::variant<ModeReport, CampaignReport, PuzzleReport, DailyReport,
                                  LessonReport, SetReport, RaceReport, TestReport>;

}  // namespace rockfall::app
