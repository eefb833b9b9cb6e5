// The cave of one date, with as many tries as it takes.
#pragma once

#include "activities/courses/course.hpp"
#include "play/cave_supply.hpp"

namespace rockfall::app {

class DailyCourse : public Course {
 public:
  DailyCourse(SaveKeeper& saves, play::CaveSupply& supply, Day day)
      : saves_(saves), supply_(supply), day_(day) {}

  [[nodiscard]] std::string name() const override { return "daily"; }
  play::Run begin() override;
  CourseReport report(const play::Run& /*run*/) override { return DailyReport{day_}; }
  void record(const play::Run& run) override;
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
