// The lessons, played with no lives, score or clock to mind, and with help for free.
#pragma once

#include <vector>

#include "activities/courses/course.hpp"
#include "activities/courses/lessons.hpp"

namespace rockfall::app {

class LessonCourse : public Course {
 public:
  // `first` is from 1 to `lesson_count`.
  LessonCourse(SaveKeeper& saves, CaveNumber first) : saves_(saves), first_(first) {}

  [[nodiscard]] std::string name() const override { return "lessons"; }
  play::Run begin() override;
  CourseReport report(const play::Run& run) override { return LessonReport{run.number()}; }
  std::optional<play::NumberedCave> cave_after(const play::Run& run) override;
  void record(const play::Run& run) override;
  void reword(Prompt& prompt, const play::Run& run, const Preferences& preferences) const override;
  [[nodiscard]] bool shows_score_and_clock() const override { return false; }

 private:
  SaveKeeper& saves_;
  CaveNumber first_;
  std::vector<Lesson> lessons_ = read_lessons();
};

// A lesson is passed by being won or skipped, in any order.
bool has_passed(const format::Save& save, CaveNumber lesson);
void pass_lesson(SaveKeeper& saves, CaveNumber lesson);

}  // namespace rockfall::app
