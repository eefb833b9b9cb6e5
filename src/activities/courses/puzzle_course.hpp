// The puzzles in order: no lives, undo by move, and the fewest moves as the record.
#pragma once

#include "activities/courses/series_course.hpp"

namespace rockfall::app {

class PuzzleCourse : public SeriesCourse {
 public:
  using SeriesCourse::SeriesCourse;

  play::Run begin() override { return begin_on({.lives = std::nullopt, .undoes = true}); }
  CourseReport report(const play::Run& /*run*/) override { return PuzzleReport{}; }
  void record(const play::Run& run) override;
  [[nodiscard]] std::string bookmark() const override { return name(); }
  void reword(Prompt& prompt, const play::Run& run, const Preferences& preferences) const override;
};

}  // namespace rockfall::app
