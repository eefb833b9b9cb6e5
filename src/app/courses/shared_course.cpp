#include "app/courses/shared_course.hpp"

#include "app/session.hpp"
#include "format/text.hpp"

namespace rockfall::app {

play::Run SharedCourse::begin() {
  const play::Recording& sent = theirs_.recording();
  return play::Run({.cave = sent.cave, .number = sent.number}, {.lives = std::nullopt});
}

std::optional<play::NumberedCave> SharedCourse::cave_after(const play::Run& run) {
  Challenge own(play::recording_of(run));
  while (!own.known()) {
    own.work();
  }
  own_result_ = own.result();
  return std::nullopt;
}

void SharedCourse::sum_up(MenuBuilder& menu, const play::Run& run) {
  menu.title(verdict(run));
  menu.say(own_result_, "You");
  if (theirs_.has_run()) {
    menu.say(theirs_.result(), "Your friend");
  }
  if (menu.button("share", "Share back", {.primary = true})) {
    share(session_, play::recording_of(run));
  }
  // Last, since starting destroys this course.
  if (menu.button("again", theirs_.has_run() ? "Race again" : "Play again")) {
    session_.start(std::make_unique<SharedCourse>(session_, theirs_));
  }
}

void SharedCourse::reword(Prompt& prompt, const play::Run& run) const {
  if (run.attempt().outcome() == Outcome::won) {
    prompt.banner.title = verdict(run);
    prompt.relabel(input::Action::start, "Result");
  } else if (run.attempt().moves().empty() && theirs_.status().outcome == Outcome::won) {
    prompt.banner.text =
        "Beat " + format::with_commas(theirs_.status().score) + " points. " + prompt.banner.text;
  }
}

const Moves* SharedCourse::rival() const {
  return theirs_.has_run() ? &theirs_.recording().moves : nullptr;
}

const char* SharedCourse::verdict(const play::Run& run) const {
  if (!theirs_.has_run()) {
    return "Cave cleared!";
  }
  const int lead = compare_results(run.attempt().game().status(), theirs_.status());
  if (lead == 0) {
    return "A dead heat!";
  }
  if (lead < 0) {
    return "Your friend wins";
  }
  return run.assisted() ? "You win, with help" : "You win!";
}

}  // namespace rockfall::app
