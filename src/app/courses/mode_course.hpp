// The endless caves of Dash or Rockfall mode.
#pragma once

#include "app/courses/course.hpp"

namespace rockfall::app {

class Session;

class ModeCourse : public Course {
 public:
  ModeCourse(Session& session, CaveId first) : session_(session), first_(first) {}

  [[nodiscard]] std::string name() const override { return std::string(name_of(first_.mode)); }
  [[nodiscard]] std::string bookmark() const override { return name(); }
  play::Run begin() override;
  std::optional<play::NumberedCave> cave_after(const play::Run& run) override;
  void record(const play::Run& run) override;
  void sum_up(MenuBuilder& menu, const play::Run& run) override;
  bool prepare(const play::Run& run) override;

 private:
  [[nodiscard]] std::string standing_of(const play::Run& run) const;

  Session& session_;
  CaveId first_;
  bool set_best_score_ = false;
};

}  // namespace rockfall::app
