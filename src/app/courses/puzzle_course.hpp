// The puzzles in order: no lives, undo by move, and the fewest moves as the record.
#pragma once

#include "app/courses/course.hpp"

namespace rockfall::app {

class Session;

class PuzzleCourse : public Course {
 public:
  PuzzleCourse(Session& session, CaveNumber first) : session_(session), first_(first) {}

  [[nodiscard]] std::string name() const override { return std::string(name_of(Mode::puzzle)); }
  [[nodiscard]] std::string bookmark() const override { return name(); }
  play::Run begin() override;
  std::optional<play::NumberedCave> cave_after(const play::Run& run) override;
  void record(const play::Run& run) override;
  // With no lives and no last puzzle, a run never ends.
  void sum_up(MenuBuilder& /*menu*/, const play::Run& /*run*/) override {}
  bool prepare(const play::Run& run) override;
  void reword(Prompt& prompt, const play::Run& run) const override;
  void add_to_pause(MenuBuilder& menu, const play::Run& run) override;

 private:
  Session& session_;
  CaveNumber first_;
};

}  // namespace rockfall::app
