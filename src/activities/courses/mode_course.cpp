#include "activities/courses/mode_course.hpp"

#include <algorithm>

namespace rockfall::app {

play::Run ModeCourse::begin() {
  best_before_ = saves().save().record(mode()).best_score;
  return begin_on({});
}

CourseReport ModeCourse::report(const play::Run& run) {
  const int score = run.terms().practice ? 0 : run.unassisted_score();
  const bool is_best = score > best_before_ && score >= saves().save().record(mode()).best_score;
  // Any points at all would beat a new player's best, which is no feat without a cave won.
  return ModeReport{{mode(), run.number()}, is_best && run.number() > 1};
}

void ModeCourse::record(const play::Run& run) {
  if (run.terms().practice) {
    return;
  }
  format::Save save = saves().save();
  format::Record& record = save.record(mode());
  record.best_score = std::max(record.best_score, run.unassisted_score());
  record.reached = std::max(record.reached, run.number());
  add_win(save, run);
  saves().keep(save);
}

std::string ModeCourse::bookmark() const {
  return name() + " " + std::to_string(best_before_);
}

}  // namespace rockfall::app
