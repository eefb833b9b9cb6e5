#include "activities/courses/daily_course.hpp"

#include <algorithm>
#include <utility>

#include "generator/daily.hpp"

namespace rockfall::app {

std::string name_of_daily(Day day) {
  return "Daily " + title_of_day(day);
}

Cave daily_cave_on(Day day, play::CaveSupply& supply) {
  Cave cave = supply.take(generator::daily_cave(day)).cave;
  cave.name = name_of_daily(day);
  return cave;
}

std::optional<Day> day_of_daily(const AnyCave& cave, Day today, play::CaveSupply& supply) {
  constexpr int days_in_year = 366;
  const Day latest = std::min(today + most_days_ahead, last_day);
  for (Day day = latest; day >= std::max(latest - days_in_year, first_day); --day) {
    if (cave.name() == name_of_daily(day) && cave == AnyCave(daily_cave_on(day, supply))) {
      return day;
    }
  }
  return std::nullopt;
}

play::Run DailyCourse::begin() {
  const CaveId id = generator::daily_cave(day_);
  return play::Run({daily_cave_on(day_, supply_), supply_.take(id).proof, id.number},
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
    const CaveId id = generator::daily_cave(day_);
    const Goals goals = supply_.take_goals(id);
    award_for_best(save, id, goals);
    award(save, id, marks_for(play::tally_of(run), goals));
  }
  if (result.tries > 0 || result.won()) {
    save.diary.add(result);
    saves_.keep(save);
  }
}

std::vector<CaveId> DailyCourse::generated_caves(const play::Run& /*run*/) const {
  return {generator::daily_cave(day_)};
}

// The daily cave is ranked by its score, so its best is that of the replays.
std::optional<Challenge> DailyCourse::challenge(const play::Run& /*run*/) const {
  Challenge challenge = challenge_in(generator::daily_cave(day_), saves_.save(), supply_);
  challenge.best.reset();
  return challenge;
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
