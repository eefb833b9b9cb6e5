// The cave that is being edited. It has no lives, and records nothing but a win, in the draft.
#pragma once

#include <utility>

#include "activities/courses/course.hpp"
#include "editor/draft.hpp"
#include "storage/drafts.hpp"

namespace rockfall::app {

class TestCourse : public Course {
 public:
  TestCourse(play::NumberedCave cave, editor::Draft& draft, Drafts& drafts)
      : cave_(std::move(cave)), draft_(draft), drafts_(drafts) {}

  [[nodiscard]] std::string name() const override { return "test"; }
  play::Run begin() override;
  CourseReport report(const play::Run& /*run*/) override { return TestReport{}; }
  void record(const play::Run& run) override;
  void reword(Prompt& prompt, const play::Run& run, const Preferences& preferences) const override;
  [[nodiscard]] bool is_test_play() const override { return true; }

 private:
  play::NumberedCave cave_;
  editor::Draft& draft_;
  Drafts& drafts_;
  Moves win_;
};

}  // namespace rockfall::app
