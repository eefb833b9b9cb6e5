// The endless caves of Dash or Rockfall mode.
#pragma once

#include "activities/courses/series_course.hpp"

namespace rockfall::app {

class ModeCourse : public SeriesCourse {
 public:
  // `best_before` is for a run that is resumed: the best score when it began.
  ModeCourse(SaveKeeper& saves, play::CaveSupply& supply, CaveId first, int best_before = 0)
      : SeriesCourse(saves, supply, first), best_before_(best_before) {}

  play::Run begin() override;
  CourseReport report(const play::Run& run) override;
  void record(const play::Run& run) override;
  [[nodiscard]] std::string bookmark() const override;

 private:
  int best_before_;
};

}  // namespace rockfall::app
