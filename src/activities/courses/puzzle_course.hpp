// The puzzles in order: no lives, undo by move, and the fewest moves as the record.
#pragma once

#include "activities/courses/series_course.hpp"

namespace rockfall::app {

// These two serve a puzzle that came in a link, too.
inline constexpr play::Terms puzzle_terms{.lives = std::nullopt, .undoes = true};
void reword_for_puzzle(Prompt& prompt, const play::Run& run, const Preferences& preferences);

class PuzzleCourse : public SeriesCourse {
 public:
  using SeriesCourse::SeriesCourse;

  play::Run begin() override { return begin_on(puzzle_terms); }
  CourseReport report(const play::Run& /*run*/) override { return PuzzleReport{}; }
  void record(const play::Run& run) override;
  [[nodiscard]] std::string bookmark() const override { return name(); }
  void reword(Prompt& prompt, const play::Run& run, const Preferences& preferences) const override;
  [[nodiscard]] std::optional<Challenge> challenge(const play::Run& run) const override;
  [[nodiscard]] bool tries_stand_alone() const override { return true; }
  [[nodiscard]] bool is_timed() const override { return false; }
};

}  // namespace rockfall::app
