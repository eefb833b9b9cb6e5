#include "activities/courses/daily_course.hpp"

#include <utility>

#include "generator/daily.hpp"

namespace rockfall::app {

play::Run DailyCourse::begin() {
  const CaveId id = generator::daily_cave(day_);
  generator::Dealt dealt = supply_.take(id);
  dealt.cave.name = "Daily " + title_of_day(day_);
  return play::Run({std::move(dealt.cave), std::move(dealt.proof), id.number},
                   {.lives = std::nullopt});
}

void DailyCourse::record(const play::Run& run) {
  format::Save save = saves_.save();
  const format::DailyResult known = save.diary.on(day_);
  format::DailyResult result{day_,
                             known.tries + known.later_tries + std::exchange(unrecorded_tries_, 0)};
  if (run.attempt().outcome() == Outcome::won) {
    result.score = run.assisted() ? 0 : run.score();
    result.steps = run.attempt().steps();
  }
  if (result.tries > 0 || result.won()) {
    save.diary.add(result);
    saves_.keep(save);
  }
}

void DailyCourse::see_step(const play::Run& run) {
  unrecorded_tries_ += run.attempt().steps() == 1 ? 1 : 0;
}

void DailyCourse::reword(Prompt& prompt, const play::Run& run,
                         const Preferences& /*preferences*/) const {
  if (run.attempt().outcome() == Outcome::won) {
    prompt.relabel(input::Action::start, "Your result");
  } else if (run.attempt().failed()) {
    prompt.banner.text = "Try as often as you like";
  }
}

}  // namespace rockfall::app
