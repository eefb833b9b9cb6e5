// A set's caves in order, level after level, with the lives that its file gives.
#pragma once

#include "app/courses/course.hpp"
#include "app/sets/cave_set.hpp"

namespace rockfall::app {

class Session;

class SetCourse : public Course {
 public:
  // `first` must be a cave that plays. With no `set`, it is read when it is first needed.
  SetCourse(Session& session, std::string id, Place first, SetPointer set = nullptr);
  // Null unless the bookmark is of a set that the library has.
  static std::unique_ptr<Course> at(Session& session, std::string_view bookmark);

  [[nodiscard]] std::string name() const override { return "set"; }
  play::Run begin() override;
  std::optional<play::NumberedCave> cave_after(const play::Run& run) override;
  void record(const play::Run& run) override;
  void sum_up(MenuBuilder& menu, const play::Run& run) override;
  [[nodiscard]] std::string bookmark() const override;
  void reword(Prompt& prompt, const play::Run& run) const override;
  void add_to_pause(MenuBuilder& menu, const play::Run& run) override;

 private:
  // Null if it has gone from storage.
  const SetPointer& set();
  [[nodiscard]] const std::string& warning_for(const play::Run& run) const;

  Session& session_;
  std::string id_;
  Place place_;
  SetPointer set_;
  int passed_over_ = 0;  // Refused caves, just before this one.
  // Finding a cave's problems builds its grid, and the banner asks at every frame.
  mutable std::optional<std::string> warning_;
};

}  // namespace rockfall::app
