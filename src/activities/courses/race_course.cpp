#include "activities/courses/race_course.hpp"

#include <utility>

#include "activities/courses/puzzle_course.hpp"
#include "format/lone_cave.hpp"
#include "format/text.hpp"

namespace rockfall::app {

RaceCourse::RaceCourse(play::Recording sent, play::Tally theirs, Moves proof, CoursePointer daily)
    : sent_(std::move(sent)),
      info_(format::read_lone_cave_info(play::write_cave_of(sent_))),
      theirs_(theirs),
      proof_(std::move(proof)),
      daily_(std::move(daily)) {}

play::Run RaceCourse::begin() {
  return play::Run({sent_.cave, proof_, sent_.number},
                   is_timed() ? play::Terms{.lives = std::nullopt} : puzzle_terms);
}

CourseReport RaceCourse::report(const play::Run& run) {
  return RaceReport{verdict(run), rival() != nullptr ? std::optional(theirs_) : std::nullopt,
                    daily_ != nullptr, rival_name()};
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
  const Goals goals =
      proof_.empty() ? info_.goals : generator::goals_of_proof(Mode::puzzle, proof_);
  return has_marks(goals) ? std::optional(Challenge{goals}) : std::nullopt;
}

void RaceCourse::reword(Prompt& prompt, const play::Run& run,
                        const Preferences& preferences) const {
  if (!is_timed()) {
    reword_for_puzzle(prompt, run, preferences);
  }
  if (run.attempt().outcome() == Outcome::won) {
    prompt.banner.title = verdict(run);
    prompt.relabel(input::Action::start, "Result");
  } else if (run.attempt().moves().empty() && rival() != nullptr &&
             theirs_.outcome == Outcome::won) {
    const std::string target = theirs_.moves ? format::counted(*theirs_.moves, "move")
                                             : format::counted(theirs_.score, "point");
    prompt.banner.text = "Beat " + target + ". " + prompt.banner.text;
  }
}

const Moves* RaceCourse::rival() const {
  const bool is_raced = sent_.mover == play::Mover::player || sent_.mover == play::Mover::author;
  return is_raced && !sent_.moves.empty() ? &sent_.moves : nullptr;
}

std::optional<Introduction> RaceCourse::introduction(const play::Run& /*run*/) {
  return info_.story.empty() ? std::nullopt : std::optional(Introduction{info_.story, true});
}

Moves RaceCourse::claimed_win(const play::Run& /*run*/) {
  return sent_.mover == play::Mover::player ? Moves() : sent_.moves;
}

const char* RaceCourse::rival_name() const {
  return sent_.mover == play::Mover::author ? "The author" : "Your friend";
}

std::string RaceCourse::verdict(const play::Run& run) const {
  if (rival() == nullptr) {
    return "Cave cleared!";
  }
  const int lead = play::compare(play::tally_of(run), theirs_);
  if (lead == 0) {
    return "A dead heat!";
  }
  if (lead < 0) {
    return std::string(rival_name()) + " wins";
  }
  return run.assisted() ? "You win, with help" : "You win!";
}

}  // namespace rockfall::app
