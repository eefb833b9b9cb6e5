#include "activities/courses/mode_course.hpp"

#include <algorithm>

namespace rockfall::app {

play::Run ModeCourse::begin() {
  best_before_ = saves().save().record(mode()).best_score;
  return begin_on({});
}

CourseReport ModeCourse::report(const play::Run& run) {
  const int score = run.terms().practice ? 0 : run.unassisted_score();
  return ModeReport{{mode(), run.number()},
                    score > best_before_ && score >= saves().save().record(mode()).best_score};
}

void ModeCourse::record(const play::Run& run) {
  if (run.terms().practice) {
    return;
  }
  const bool won = run.attempt().outcome() == Outcome::won;
  format::Save save = saves().save();
  format::Record& record = save.record(mode());
  record.best_score = std::max(record.best_score, run.unassisted_score());
  record.reached = std::max(record.reached, won ? number_after(run) : run.number());
  if (won && !run.assisted()) {
    record.add_time({run.number(), run.attempt().steps()});
  }
  saves().keep(save);
}

std::string ModeCourse::bookmark() const {
  return name() + " " + std::to_string(best_before_);
}

}  // namespace rockfall::app
