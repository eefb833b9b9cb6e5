// One cave from a link, tried as often as the player likes, against the ghost of its sender or
// of its author. Anyone else's moves only serve the hints.
#pragma once

#include "activities/courses/course.hpp"
#include "format/set_info.hpp"

namespace rockfall::app {

class RaceCourse : public Course {
 public:
  // `theirs` is how the recording that was sent ends. `proof` is empty unless the cave is a puzzle
  // or a daily cave, and for a daily cave `daily` is the course for which a win counts too.
  RaceCourse(play::Recording sent, play::Tally theirs, Moves proof, CoursePointer daily);

  [[nodiscard]] std::string name() const override { return "shared"; }
  play::Run begin() override;
  CourseReport report(const play::Run& run) override;
  void record(const play::Run& run) override;
  void see_step(const play::Run& run) override;
  [[nodiscard]] std::vector<CaveId> generated_caves(const play::Run& run) const override;
  [[nodiscard]] std::optional<Challenge> challenge(const play::Run& run) const override;
  [[nodiscard]] bool is_timed() const override { return !theirs_.moves; }
  void reword(Prompt& prompt, const play::Run& run, const Preferences& preferences) const override;
  [[nodiscard]] const Moves* rival() const override;
  [[nodiscard]] std::optional<Introduction> introduction(const play::Run& run) override;
  std::string cave_file(const play::Run& /*run*/) override { return sent_.file; }
  Moves claimed_win(const play::Run& run) override;

 private:
  [[nodiscard]] const char* rival_name() const;
  [[nodiscard]] std::string verdict(const play::Run& run) const;

  play::Recording sent_;
  format::CaveInfo info_;
  play::Tally theirs_;
  Moves proof_;
  CoursePointer daily_;
};

}  // namespace rockfall::app
