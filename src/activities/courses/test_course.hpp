// The cave that is being edited, or its whole set. It has no lives, and records nothing but wins,
// in the draft. Each cave that it comes to is selected there, so the editor is then ready for it.
#pragma once

#include "activities/courses/course.hpp"
#include "editor/set_judge.hpp"
#include "format/set_info.hpp"
#include "storage/drafts.hpp"

namespace rockfall::app {

// The first cave that can be played, from that one on.
std::optional<int> next_playable(const editor::Draft& draft, int from);

class TestCourse : public Course {
 public:
  enum class Extent : std::uint8_t { cave, set };

  // There must be a cave that can be played.
  TestCourse(editor::Draft& draft, const editor::SetJudge& judge, Drafts& drafts, Extent extent)
      : draft_(draft), judge_(judge), drafts_(drafts), extent_(extent) {}

  [[nodiscard]] std::string name() const override { return "test"; }
  play::Run begin() override;
  CourseReport report(const play::Run& /*run*/) override {
    return TestReport{extent_ == Extent::set};
  }
  std::optional<play::NumberedCave> cave_after(const play::Run& run) override;
  void record(const play::Run& run) override;
  [[nodiscard]] std::optional<Challenge> challenge(const play::Run& run) const override;
  void reword(Prompt& prompt, const play::Run& run, const Preferences& preferences) const override;
  [[nodiscard]] std::optional<Introduction> introduction(const play::Run& run) override;
  std::string cave_file(const play::Run& run) override;
  [[nodiscard]] bool is_test_play() const override { return true; }

 private:
  play::NumberedCave turn_to(int cave);

  editor::Draft& draft_;
  const editor::SetJudge& judge_;
  Drafts& drafts_;
  Extent extent_;
  format::CaveInfo info_;    // Of the present cave.
  std::optional<int> next_;  // The cave that follows it.
  Moves win_;
};

}  // namespace rockfall::app
