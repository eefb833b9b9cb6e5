// The cave of one date, with as many tries as it takes.
#pragma once

#include "app/courses/course.hpp"

namespace rockfall::app {

class Session;

class DailyCourse : public Course {
 public:
  // A date follows it.
  static constexpr std::string_view address_prefix = "daily/";

  DailyCourse(Session& session, Day day) : session_(session), day_(day) {}
  // Null unless the bookmark is of a daily cave.
  static std::unique_ptr<Course> at(Session& session, std::string_view bookmark);
  static Result<std::unique_ptr<Course>> linked(Session& session, std::string_view address);

  [[nodiscard]] std::string name() const override { return "daily"; }
  [[nodiscard]] std::string bookmark() const override { return "daily " + name_of_day(day_); }
  play::Run begin() override;
  std::optional<play::NumberedCave> cave_after(const play::Run& /*run*/) override { return {}; }
  void record(const play::Run& run) override;
  void sum_up(MenuBuilder& menu, const play::Run& run) override;
  bool prepare(const play::Run& run) override;
  void reword(Prompt& prompt, const play::Run& run) const override;

 private:
  void count_try(const play::Run& run);

  Session& session_;
  Day day_;
  int unrecorded_tries_ = 0;
  bool counted_ = true;  // The present try. That of a resumed run was counted when it began.
};

}  // namespace rockfall::app
