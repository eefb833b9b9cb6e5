#include "app/courses/viewer.hpp"

#include "app/session.hpp"
#include "format/text.hpp"

namespace rockfall::app {

play::Run Viewer::begin() {
  return play::Run(showing_.stage, {.lives = std::nullopt, .help_is_free = true});
}

void Viewer::sum_up(MenuBuilder& menu, const play::Run& run) {
  const bool won = run.attempt().outcome() == Outcome::won;
  menu.title("End of the replay");
  menu.say((won ? "Won, with " : "Not won, with ") + format::with_commas(run.score()) + " points.");
  if (menu.button("again", "Watch again")) {
    session_.start(std::make_unique<Viewer>(session_, showing_));
  } else {
    add_to_pause(menu, run);
  }
}

void Viewer::reword(Prompt& prompt, const play::Run& /*run*/) const {
  prompt = {};
}

void Viewer::add_to_pause(MenuBuilder& menu, const play::Run& /*run*/) {
  if (menu.button("back", "Stop watching")) {
    // A copy, since going back destroys this viewer.
    const auto go_back = showing_.go_back;
    go_back(session_);
  }
}

}  // namespace rockfall::app
