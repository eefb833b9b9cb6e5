// A series of caves to play, and what playing them achieves. Each kind is a file in this folder.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "activities/common/preferences.hpp"
#include "activities/common/prompts.hpp"
#include "activities/common/result.hpp"
#include "activities/courses/reports.hpp"
#include "play/run.hpp"

namespace rockfall::app {

// What a course has to tell at the start of a cave, besides the elements that are new to the
// player.
struct Introduction {
  std::string story;
  bool snapping = false;  // It is time to explain that.
};

class Course {
 public:
  Course() = default;
  Course(const Course&) = delete;
  Course& operator=(const Course&) = delete;
  virtual ~Course() = default;

  // Such as "dash".
  [[nodiscard]] virtual std::string name() const = 0;
  virtual play::Run begin() = 0;
  // Where the run stands in the course, for the pause menu and the summary.
  virtual CourseReport report(const play::Run& run) = 0;

  // The cave that follows a win, or nothing if the course is complete.
  virtual std::optional<play::NumberedCave> cave_after(const play::Run& /*run*/) { return {}; }
  // Saves whatever the run has achieved so far. It is called often, and at any moment.
  virtual void record(const play::Run& /*run*/) {}
  // After every step.
  virtual void see_step(const play::Run& /*run*/) {}
  // One line from which `Courses::at` makes this course again. With none, its runs are not kept.
  [[nodiscard]] virtual std::string bookmark() const { return {}; }
  // The present cave, if it is generated, and the one that follows it. Their goals and the next
  // cave are made in spare time.
  [[nodiscard]] virtual std::vector<CaveId> generated_caves(const play::Run& /*run*/) const {
    return {};
  }
  // Nothing, in a cave that has no marks.
  [[nodiscard]] virtual std::optional<Challenge> challenge(const play::Run& /*run*/) const {
    return {};
  }
  // May change the usual words over a cave that is waiting, under way or ended.
  virtual void reword(Prompt& /*prompt*/, const play::Run& /*run*/,
                      const Preferences& /*preferences*/) const {}
  // Nothing, in a course whose caves speak for themselves.
  [[nodiscard]] virtual std::optional<Introduction> introduction(const play::Run& /*run*/) {
    return {};
  }
  // The present cave as `play::Recording::file` has it.
  virtual std::string cave_file(const play::Run& /*run*/) { return {}; }
  // Moves that may win the present cave, but have not been checked.
  virtual Moves claimed_win(const play::Run& /*run*/) { return {}; }
  // A run of the present cave for the ghost to play, in place of the player's own best.
  [[nodiscard]] virtual const Moves* rival() const { return nullptr; }
  // Makes the proof of the cave's time goal the rival, where there is one.
  virtual void race_goal(bool /*racing*/) {}
  // Each try is a run of its own, which help in an earlier try does not mark. The result of a win
  // waits for the player, who may try the cave again.
  [[nodiscard]] virtual bool tries_stand_alone() const { return false; }
  // A test of the cave in the editor: the pause button goes back there, and no replay is kept.
  [[nodiscard]] virtual bool is_test_play() const { return false; }
  // Otherwise there is no score and no clock, and thinking takes no time.
  [[nodiscard]] virtual bool is_timed() const { return true; }
};

using CoursePointer = std::unique_ptr<Course>;

}  // namespace rockfall::app
