#include "activities/courses/test_course.hpp"

namespace rockfall::app {

play::Run TestCourse::begin() {
  return play::Run(cave_, {.lives = std::nullopt, .practice = true, .help_is_free = true});
}

void TestCourse::record(const play::Run& run) {
  const play::Attempt& attempt = run.attempt();
  if (attempt.outcome() == Outcome::won && attempt.moves() != win_) {
    win_ = attempt.moves();
    draft_.keep_win(attempt.cave(), win_);
    drafts_.keep(draft_);
  }
}

void TestCourse::reword(Prompt& prompt, const play::Run& run,
                        const Preferences& /*preferences*/) const {
  if (run.attempt().outcome() == Outcome::won) {
    prompt.withdraw(input::Action::start);
    prompt.offer("Back to the editor", input::Action::pause);
    prompt.lead_with(input::Action::pause);
  } else if (run.attempt().moves().empty() && !prompt.banner.title.empty()) {
    prompt.banner.text = "Move to start. Pause goes back to the editor.";
  }
}

}  // namespace rockfall::app
