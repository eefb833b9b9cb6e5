// The lessons, played with no lives, score or clock to mind, and with help for free.
#pragma once

#include "app/courses/course.hpp"
#include "app/courses/lessons.hpp"

namespace rockfall::app {

class Session;

class LessonCourse : public Course {
 public:
  // `first` is from 1 to `lesson_count`.
  LessonCourse(Session& session, CaveNumber first) : session_(session), first_(first) {}

  [[nodiscard]] std::string name() const override { return "lessons"; }
  play::Run begin() override;
  std::optional<play::NumberedCave> cave_after(const play::Run& run) override;
  void record(const play::Run& run) override;
  void sum_up(MenuBuilder& menu, const play::Run& run) override;
  void reword(Prompt& prompt, const play::Run& run) const override;
  void add_to_pause(MenuBuilder& menu, const play::Run& run) override;
  [[nodiscard]] bool shows_score_and_clock() const override { return false; }

 private:
  void pass(CaveNumber lesson);

  Session& session_;
  CaveNumber first_;
  std::vector<Lesson> lessons_ = read_lessons();
};

}  // namespace rockfall::app
