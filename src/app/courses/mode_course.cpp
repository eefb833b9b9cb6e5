#include "app/courses/mode_course.hpp"

#include <algorithm>
#include <utility>

#include "app/session.hpp"
#include "app/slices.hpp"
#include "cave/limits.hpp"

namespace rockfall::app {
namespace {

CaveNumber number_after(const play::Run& run) {
  return run.number() == limits::cave_number ? 1 : run.number() + 1;
}

}  // namespace

play::Run ModeCourse::begin() {
  const bool practice = first_.number > session_.saves().save().record(first_.mode).reached;
  return play::Run(stage_of(first_.number), {.practice = practice});
}

std::optional<play::Stage> ModeCourse::stage_after(const play::Run& run) {
  return stage_of(number_after(run));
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
           std::to_string(run.score()) + " points");
  if (menu.button("again", "Play again", {.primary = true})) {
    session.start_run({last.mode, 1});
  } else if (last.number > 1 && menu.button("here", "New run from cave " + number)) {
    session.start_run(last);
  }
}

bool ModeCourse::prepare(const play::Run& run) {
  return !session_.stock().prepare({first_.mode, number_after(run)}, spare_slice);
}

play::Stage ModeCourse::stage_of(CaveNumber number) {
  generator::Dealt dealt = session_.stock().take({first_.mode, number});
  return {std::move(dealt.cave), std::move(dealt.proof), number};
}

std::string ModeCourse::standing_of(const play::Run& run) const {
  if (run.terms().practice) {
    return "Practice does not set the best score.";
  }
  if (run.assisted()) {
    return "Points won with help do not count towards your best score.";
  }
  const int best = session_.saves().save().record(first_.mode).best_score;
  return set_best_score_ ? "That is your best yet!" : "Your best is " + std::to_string(best) + ".";
}

}  // namespace rockfall::app
