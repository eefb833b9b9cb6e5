// Shows any moves being played in any cave. It keeps no records.
#pragma once

#include <functional>

#include "app/course.hpp"

namespace rockfall::app {

class Session;

struct Showing {
  play::Stage stage;
  Moves moves;
  std::function<void(Session&)> go_back;  // To wherever it was chosen.
};

class Viewer : public Course {
 public:
  Viewer(Session& session, Showing showing) : session_(session), showing_(std::move(showing)) {}

  [[nodiscard]] std::string name() const override { return "replay"; }
  play::Run begin() override;
  std::optional<play::Stage> stage_after(const play::Run& /*run*/) override { return {}; }
  void record(const play::Run& /*run*/) override {}
  void sum_up(MenuBuilder& menu, const play::Run& run) override;
  void reword(Prompt& prompt, const play::Run& run) const override;
  void add_to_pause(MenuBuilder& menu, const play::Run& run) override;
  [[nodiscard]] const Moves* script() const override { return &showing_.moves; }

 private:
  Session& session_;
  Showing showing_;
};

}  // namespace rockfall::app
