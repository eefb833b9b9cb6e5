// One cave from a link, tried as often as the player likes, against its sender's ghost.
#pragma once

#include <utility>

#include "app/courses/course.hpp"
#include "app/links/challenge.hpp"

namespace rockfall::app {

class Session;

class SharedCourse : public Course {
 public:
  // The challenge's result must be known.
  SharedCourse(Session& session, Challenge theirs)
      : session_(session), theirs_(std::move(theirs)) {}

  [[nodiscard]] std::string name() const override { return "shared"; }
  play::Run begin() override;
  std::optional<play::NumberedCave> cave_after(const play::Run& run) override;
  void record(const play::Run& /*run*/) override {}
  void sum_up(MenuBuilder& menu, const play::Run& run) override;
  void reword(Prompt& prompt, const play::Run& run) const override;
  [[nodiscard]] const Moves* rival() const override;

 private:
  [[nodiscard]] const char* verdict(const play::Run& run) const;

  Session& session_;
  Challenge theirs_;
  std::string own_result_;
};

}  // namespace rockfall::app
