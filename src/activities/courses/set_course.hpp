// A set's caves in order, level after level, with the lives that its file gives.
#pragma once

#include "activities/courses/course.hpp"
#include "storage/library.hpp"

namespace rockfall::app {

class SetCourse : public Course {
 public:
  // `first` must be a cave that plays. If `set` is null, the library must have fetched it by the
  // time that it is first needed.
  SetCourse(Library& library, std::string id, Place first, SetPointer set);

  [[nodiscard]] std::string name() const override { return "set"; }
  play::Run begin() override;
  CourseReport report(const play::Run& run) override;
  std::optional<play::NumberedCave> cave_after(const play::Run& run) override;
  void record(const play::Run& run) override;
  [[nodiscard]] std::string bookmark() const override;
  void reword(Prompt& prompt, const play::Run& run, const Preferences& preferences) const override;
  [[nodiscard]] std::optional<Introduction> introduction(const play::Run& run) override;
  [[nodiscard]] std::optional<Challenge> challenge(const play::Run& run) const override;
  std::string cave_file(const play::Run& run) override;
  Moves claimed_win(const play::Run& run) override;

 private:
  // Null if it has gone from storage.
  const SetPointer& set() const;
  [[nodiscard]] const std::string& warning_for(const play::Run& run) const;

  Library& library_;
  std::string id_;
  Place place_;
  mutable SetPointer set_;
  int passed_over_ = 0;  // Refused caves, just before this one.
  // Finding a cave's problems builds its grid, and the banner asks at every frame.
  mutable std::optional<std::string> warning_;
  // The same goes for its marks, which are read from storage when the library has changed.
  mutable std::optional<int> challenge_revision_;
  mutable Challenge challenge_;
};

}  // namespace rockfall::app
