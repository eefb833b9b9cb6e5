#include "app/courses/daily_course.hpp"

#include <utility>

#include "app/screens.hpp"
#include "app/session.hpp"
#include "format/text.hpp"
#include "generator/daily.hpp"

namespace rockfall::app {

std::unique_ptr<Course> DailyCourse::at(Session& session, std::string_view bookmark) {
  if (format::take_word(bookmark) != "daily") {
    return nullptr;
  }
  const auto day = day_named(format::take_word(bookmark));
  return day ? std::make_unique<DailyCourse>(session, *day) : nullptr;
}

Result<std::unique_ptr<Course>> DailyCourse::linked(Session& session, std::string_view address) {
  // A friend further east may be up to 26 hours ahead.
  constexpr int most_days_ahead = 2;
  const auto day = day_named(address.substr(address_prefix.size()));
  if (!day) {
    return Error{"The link ends in " + format::in_quotes(address) +
                 ", but should end like #daily/2026-03-07."};
  }
  if (*day > session.today() + most_days_ahead) {
    return Error{"Its cave is not open yet. It is for " + name_of_day(*day) + ", and today is " +
                 name_of_day(session.today()) + "."};
  }
  return std::unique_ptr<Course>(std::make_unique<DailyCourse>(session, *day));
}

play::Run DailyCourse::begin() {
  counted_ = false;
  const CaveId id = generator::daily_cave(day_);
  generator::Dealt dealt = session_.supply().take(id);
  dealt.cave.name = "Daily " + title_of_day(day_);
  return play::Run({std::move(dealt.cave), std::move(dealt.proof), id.number},
                   {.lives = std::nullopt});
}

void DailyCourse::record(const play::Run& run) {
  count_try(run);
  format::Save save = session_.saves().save();
  format::DailyResult result = save.diary.on(day_);
  if (!result.won()) {
    result.tries += std::exchange(unrecorded_tries_, 0);
  }
  if (run.attempt().outcome() == Outcome::won) {
    result.score = run.assisted() ? 0 : run.score();
    result.steps = run.attempt().steps();
  }
  if (result.tries > 0 || result.won()) {
    save.diary.add(result);
    session_.saves().keep(save);
  }
}

void DailyCourse::sum_up(MenuBuilder& menu, const play::Run& /*run*/) {
  screens::daily_result(menu, session_, day_);
}

bool DailyCourse::prepare(const play::Run& run) {
  count_try(run);
  return false;
}

void DailyCourse::reword(Prompt& prompt, const play::Run& run) const {
  if (run.attempt().outcome() == Outcome::won) {
    prompt.relabel(input::Action::start, "Your result");
  } else if (run.attempt().failed()) {
    prompt.banner.text = "Try as often as you like";
  }
}

void DailyCourse::count_try(const play::Run& run) {
  const bool begun = run.attempt().steps() > 0;
  unrecorded_tries_ += begun && !counted_ ? 1 : 0;
  counted_ = begun;
}

}  // namespace rockfall::app
