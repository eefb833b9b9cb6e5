// The lessons, played with no lives, score or clock to mind, and with help for free.
#pragma once

#include <vector>

#include "activities/courses/course.hpp"
#include "activities/courses/lessons.hpp"

namespace rockfall::app {

class LessonCourse : public Course {
 public:
  // `first` is from 1 to `lesson_count`. The lessons end with the last that the mode needs.
  LessonCourse(SaveKeeper& saves, CaveNumber first, Mode mode);

  [[nodiscard]] std::string name() const override { return "lessons"; }
  play::Run begin() override;
  CourseReport report(const play::Run& run) override {
    return LessonReport{run.number(), last_, mode_};
  }
  std::optional<play::NumberedCave> cave_after(const play::Run& run) override;
  void record(const play::Run& run) override;
  void reword(Prompt& prompt, const play::Run& run, const Preferences& preferences) const override;
  [[nodiscard]] bool is_timed() const override { return false; }

 private:
  SaveKeeper& saves_;
  CaveNumber first_;
  Mode mode_;
  CaveNumber last_;
  std::vector<Lesson> lessons_ = read_lessons();
};

// The first lesson that the player still needs for the mode, if there is one to offer. Whoever has
// won a cave knows the basics, and whoever has got past Rockfall's first fireflies knows the rest.
std::optional<CaveNumber> lesson_needed_for(Mode mode, const format::Save& save);
// A lesson is passed by being won or skipped, in any order.
bool has_passed(const format::Save& save, CaveNumber lesson);
void pass_lesson(SaveKeeper& saves, CaveNumber lesson);

}  // namespace rockfall::app
