#include "app/courses/mode_course.hpp"

#include <algorithm>

#include "app/courses/series.hpp"
#include "app/session.hpp"
#include "format/text.hpp"

namespace rockfall::app {

play::Run ModeCourse::begin() {
  return play::Run(dealt_cave(session_, first_), {.practice = is_practice(session_, first_)});
}

std::optional<play::NumberedCave> ModeCourse::cave_after(const play::Run& run) {
  return dealt_cave(session_, {first_.mode, number_after(run)});
}

void ModeCourse::record(const play::Run& run) {
  if (run.terms().practice) {
    return;
  }
  const bool won = run.attempt().outcome() == Outcome::won;
  format::Save save = session_.saves().save();
  format::Record& record = save.record(first_.mode);
  set_best_score_ = set_best_score_ || run.unassisted_score() > record.best_score;
  record.best_score = std::max(record.best_score, run.unassisted_score());
  record.reached = std::max(record.reached, won ? number_after(run) : run.number());
  if (won && !run.assisted()) {
    record.add_time({run.number(), run.attempt().steps()});
  }
  session_.saves().keep(save);
}

void ModeCourse::sum_up(MenuBuilder& menu, const play::Run& run) {
  // Starting a run destroys this course, so nothing of it is used afterwards.
  Session& session = session_;
  const CaveId last{first_.mode, run.number()};
  const std::string number = std::to_string(last.number);
  menu.title("Game over");
  menu.say("You got to " + std::string(title_of(last.mode)) + " cave " + number + ". " +
               standing_of(run),
           format::with_commas(run.score()) + " points");
  if (menu.button("again", "Play again", {.primary = true})) {
    session.start_run({last.mode, 1});
  } else if (last.number > 1 && menu.button("here", "New run from cave " + number)) {
    session.start_run(last);
  }
}

bool ModeCourse::prepare(const play::Run& run) {
  return deal_ahead(session_, {first_.mode, number_after(run)});
}

std::string ModeCourse::standing_of(const play::Run& run) const {
  if (run.terms().practice) {
    return "Practice does not set the best score.";
  }
  if (run.assisted()) {
    return "Points won with help do not count towards your best score.";
  }
  const int best = session_.saves().save().record(first_.mode).best_score;
  return set_best_score_ ? "That is your best yet!"
                         : "Your best is " + format::with_commas(best) + ".";
}

}  // namespace rockfall::app
