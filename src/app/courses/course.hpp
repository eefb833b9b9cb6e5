// A series of caves to play, and what playing them achieves. Each kind is a file in courses/.
#pragma once

#include <string>

#include "app/menus/menu_builder.hpp"
#include "app/playing/banners.hpp"
#include "play/recording.hpp"

namespace rockfall::app {

class Course {
 public:
  Course() = default;
  Course(const Course&) = delete;
  Course& operator=(const Course&) = delete;
  virtual ~Course() = default;

  // Such as "dash".
  [[nodiscard]] virtual std::string name() const = 0;
  virtual play::Run begin() = 0;
  // The cave that follows a win, or nothing if the course is complete.
  virtual std::optional<play::NumberedCave> cave_after(const play::Run& run) = 0;
  // Saves whatever the run has achieved so far. It is called often, and at any moment.
  virtual void record(const play::Run& run) = 0;
  // The screen that follows the last life or the last cave.
  virtual void sum_up(MenuBuilder& menu, const play::Run& run) = 0;

  // One line from which `course_at` makes this course again. With none, its runs are not kept.
  [[nodiscard]] virtual std::string bookmark() const { return {}; }
  // Spends this frame's spare time on what comes next. False if there was nothing to do.
  virtual bool prepare(const play::Run& /*run*/) { return false; }
  // May change the usual words over a cave that is waiting, under way or ended.
  virtual void reword(Prompt& /*prompt*/, const play::Run& /*run*/) const {}
  // May add controls near the end of the pause menu.
  virtual void add_to_pause(MenuBuilder& /*menu*/, const play::Run& /*run*/) {}
  // What is played in the player's place, if the run is only to be watched.
  [[nodiscard]] virtual const play::Recording* script() const { return nullptr; }
  // The player has stopped watching it. This may end the run.
  virtual void leave_script() {}
  // A run of the present cave for the ghost to play, in place of the player's own best.
  [[nodiscard]] virtual const Moves* rival() const { return nullptr; }
  // A test of the cave in the editor: the pause button goes back there, and no replay is kept.
  [[nodiscard]] virtual bool is_test_play() const { return false; }
  [[nodiscard]] virtual bool shows_score_and_clock() const { return true; }
};

}  // namespace rockfall::app
