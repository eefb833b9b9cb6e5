#include "format/diary.hpp"

#include <algorithm>

#include "cave/limits.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

constexpr int most_tries = 1'000'000;

bool beats(const DailyResult& result, const DailyResult& other) {
  if (!result.won() || !other.won()) {
    return result.won();
  }
  return result.score != other.score ? result.score > other.score : result.steps < other.steps;
}

int take_count(std::string_view& text, int most) {
  return static_cast<int>(
      std::clamp<std::int64_t>(read_integer(take_word(text)).value_or(0), 0, most));
}

}  // namespace

DailyResult Diary::on(Day day) const {
  const auto place = std::ranges::lower_bound(results_, day, {}, &DailyResult::day);
  return place != results_.end() && place->day == day ? *place : DailyResult{day};
}

int Diary::streak(Day today) const {
  int days = on(today).won() ? 1 : 0;
  for (Day day = today - 1; on(day).won(); --day) {
    ++days;
  }
  return days;
}

int Diary::longest_streak(Day today) const {
  int longest = 0;
  for (const DailyResult& result : results_) {
    if (result.day == today || (result.day < today && !on(result.day + 1).won())) {
      longest = std::max(longest, streak(result.day));
    }
  }
  return std::max(longest, streak(today));
}

void Diary::add(const DailyResult& result) {
  const auto place = std::ranges::lower_bound(results_, result.day, {}, &DailyResult::day);
  if (place == results_.end() || place->day != result.day) {
    results_.insert(place, result);
    return;
  }
  const int all_tries =
      std::max(place->tries + place->later_tries, result.tries + result.later_tries);
  if (beats(result, *place)) {
    *place = result;
  }
  place->tries = place->won() ? place->tries : all_tries;
  place->later_tries = all_tries - place->tries;
}

void Diary::merge(const Diary& other) {
  for (const DailyResult& result : other.results_) {
    add(result);
  }
}

Diary Diary::read(std::string_view text) {
  Diary diary;
  while (!text.empty()) {
    if (const auto day = day_named(take_word(text))) {
      DailyResult result{*day, take_count(text, most_tries), take_count(text, limits::score),
                         take_count(text, limits::replay_steps)};
      if (std::string_view rest = text; read_integer(take_word(rest))) {
        result.later_tries = take_count(text, most_tries);
      }
      diary.add(result);
    }
  }
  return diary;
}

std::string Diary::text() const {
  std::string text;
  for (const DailyResult& result : results_) {
    text += name_of_day(result.day);
    for (const int count : {result.tries, result.score, result.steps}) {
      text += " " + std::to_string(count);
    }
    text += result.later_tries > 0 ? " " + std::to_string(result.later_tries) + "  " : "  ";
  }
  return text;
}

}  // namespace rockfall::format
