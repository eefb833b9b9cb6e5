// The cave of one date, with as many tries as it takes.
#pragma once

#include "activities/courses/course.hpp"
#include "play/cave_supply.hpp"

namespace rockfall::app {

// A friend further east may be up to 26 hours ahead, so a link may open a day this far ahead.
inline constexpr int most_days_ahead = 2;

// Such as "Daily 7 Mar".
std::string name_of_daily(Day day);
Cave daily_cave_on(Day day, play::CaveSupply& supply);
// The day whose cave this is, exactly, within the last year. A link does not say.
std::optional<Day> day_of_daily(const AnyCave& cave, Day today, play::CaveSupply& supply);

class DailyCourse : public Course {
 public:
  DailyCourse(SaveKeeper& saves, play::CaveSupply& supply, Day day)
      : saves_(saves), supply_(supply), day_(day) {}

  [[nodiscard]] std::string name() const override { return "daily"; }
  play::Run begin() override;
  CourseReport report(const play::Run& /*run*/) override { return DailyReport{day_}; }
  void record(const play::Run& run) override;
  [[nodiscard]] std::vector<CaveId> generated_caves(const play::Run& run) const override;
  [[nodiscard]] std::optional<Challenge> challenge(const play::Run& run) const override;
  void see_step(const play::Run& run) override;
  [[nodiscard]] std::string bookmark() const override { return "daily " + name_of_day(day_); }
  void reword(Prompt& prompt, const play::Run& run, const Preferences& preferences) const override;

 private:
  SaveKeeper& saves_;
  play::CaveSupply& supply_;
  Day day_;
  int unrecorded_tries_ = 0;
};

}  // namespace rockfall::app
