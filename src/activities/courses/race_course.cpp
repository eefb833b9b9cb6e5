#include "activities/courses/race_course.hpp"

#include "format/text.hpp"

namespace rockfall::app {

play::Run RaceCourse::begin() {
  return play::Run({.cave = sent_.cave, .number = sent_.number}, {.lives = std::nullopt});
}

CourseReport RaceCourse::report(const play::Run& run) {
  return RaceReport{verdict(run), rival() != nullptr ? std::optional(theirs_) : std::nullopt};
}

void RaceCourse::reword(Prompt& prompt, const play::Run& run,
                        const Preferences& /*preferences*/) const {
  if (run.attempt().outcome() == Outcome::won) {
    prompt.banner.title = verdict(run);
    prompt.relabel(input::Action::start, "Result");
  } else if (run.attempt().moves().empty() && theirs_.outcome == Outcome::won) {
    const std::string target = theirs_.moves ? format::counted(*theirs_.moves, "move")
                                             : format::counted(theirs_.score, "point");
    prompt.banner.text = "Beat " + target + ". " + prompt.banner.text;
  }
}

const Moves* RaceCourse::rival() const {
  return sent_.moves.empty() ? nullptr : &sent_.moves;
}

const char* RaceCourse::verdict(const play::Run& run) const {
  if (rival() == nullptr) {
    return "Cave cleared!";
  }
  const int lead = play::compare(play::tally_of(run), theirs_);
  if (lead == 0) {
    return "A dead heat!";
  }
  if (lead < 0) {
    return "Your friend wins";
  }
  return run.assisted() ? "You win, with help" : "You win!";
}

}  // namespace rockfall::app
