#include "activities/courses/race_course.hpp"

#include "activities/courses/puzzle_course.hpp"
#include "format/text.hpp"

namespace rockfall::app {

play::Run RaceCourse::begin() {
  return play::Run({sent_.cave, proof_, sent_.number},
                   is_timed() ? play::Terms{.lives = std::nullopt} : puzzle_terms);
}

CourseReport RaceCourse::report(const play::Run& run) {
  return RaceReport{verdict(run), rival() != nullptr ? std::optional(theirs_) : std::nullopt,
                    daily_ != nullptr};
}

void RaceCourse::record(const play::Run& run) {
  if (daily_) {
    daily_->record(run);
  }
}

void RaceCourse::see_step(const play::Run& run) {
  if (daily_) {
    daily_->see_step(run);
  }
}

std::vector<CaveId> RaceCourse::generated_caves(const play::Run& run) const {
  return daily_ ? daily_->generated_caves(run) : std::vector<CaveId>();
}

std::optional<Challenge> RaceCourse::challenge(const play::Run& run) const {
  if (daily_) {
    return daily_->challenge(run);
  }
  return proof_.empty() ? std::nullopt
                        : std::optional(Challenge{generator::goals_of_proof(Mode::puzzle, proof_)});
}

void RaceCourse::reword(Prompt& prompt, const play::Run& run,
                        const Preferences& preferences) const {
  if (!is_timed()) {
    reword_for_puzzle(prompt, run, preferences);
  }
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
