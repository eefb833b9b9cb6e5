// The player's results in the daily caves, by date. Streaks are worked out from them and never
// stored, so that no change of clock or time zone can break one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/date.hpp"
#include "cave/time.hpp"

namespace rockfall::format {

struct DailyResult {
  Day day = first_day;
  int tries = 0;        // Up to and including the best win, or all of them if there is none.
  int score = 0;        // Of the best win. One with help scores nothing.
  Steps steps = 0;      // Of that win, or 0 if there is none.
  int later_tries = 0;  // Since that win.

  bool operator==(const DailyResult&) const = default;
  [[nodiscard]] bool won() const { return steps > 0; }
};

class Diary {
 public:
  bool operator==(const Diary&) const = default;

  [[nodiscard]] DailyResult on(Day day) const;
  [[nodiscard]] const std::vector<DailyResult>& results() const { return results_; }
  // The days won in a row up to this one, which does not break the row by being still to win. A
  // day that was won ahead of time, by a friend's link, counts once it has come.
  [[nodiscard]] int streak(Day today) const;
  [[nodiscard]] int longest_streak(Day today) const;

  // Each keeps the better win of a day with the try that made it, and the greater count of tries.
  void add(const DailyResult& result);
  void merge(const Diary& other);

  // One line. Reading passes over what it does not understand.
  static Diary read(std::string_view text);
  [[nodiscard]] std::string text() const;

 private:
  std::vector<DailyResult> results_;  // In the order of the days.
};

}  // namespace rockfall::format
