// One cave from a link, tried as often as the player likes, against its sender's ghost.
#pragma once

#include <utility>

#include "activities/courses/course.hpp"

namespace rockfall::app {

class RaceCourse : public Course {
 public:
  // `tally` is how the recording that was sent ends.
  RaceCourse(play::Recording sent, play::Tally tally) : sent_(std::move(sent)), theirs_(tally) {}

  [[nodiscard]] std::string name() const override { return "shared"; }
  play::Run begin() override;
  CourseReport report(const play::Run& run) override;
  void reword(Prompt& prompt, const play::Run& run, const Preferences& preferences) const override;
  [[nodiscard]] const Moves* rival() const override;

 private:
  [[nodiscard]] const char* verdict(const play::Run& run) const;

  play::Recording sent_;
  play::Tally theirs_;
};

}  // namespace rockfall::app
