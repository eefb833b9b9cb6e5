// Shows any moves being played in any cave, where there is no run to come back to.
#pragma once

#include <functional>

#include "app/courses/course.hpp"

namespace rockfall::app {

class Session;

struct Showing {
  play::Recording recording;
  std::function<void(Session&)> go_back;  // To wherever it was chosen.
};

// Its run is never played, so it records nothing and never ends.
class Viewer : public Course {
 public:
  Viewer(Session& session, Showing showing) : session_(session), showing_(std::move(showing)) {}

  [[nodiscard]] std::string name() const override { return "replay"; }
  play::Run begin() override;
  std::optional<play::NumberedCave> cave_after(const play::Run& /*run*/) override { return {}; }
  void record(const play::Run& /*run*/) override {}
  void sum_up(MenuBuilder& /*menu*/, const play::Run& /*run*/) override {}
  [[nodiscard]] const play::Recording* script() const override { return &showing_.recording; }
  void leave_script() override;

 private:
  Session& session_;
  Showing showing_;
};

}  // namespace rockfall::app
