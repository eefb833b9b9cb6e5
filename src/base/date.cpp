#include "base/date.hpp"

#include <charconv>
#include <chrono>

namespace rockfall {
namespace {

namespace chrono = std::chrono;

chrono::year_month_day date_of(Day day) {
  return chrono::sys_days(chrono::days(day));
}

std::string two_digits(unsigned number) {
  return (number < 10 ? "0" : "") + std::to_string(number);
}

}  // namespace

Day day_of(int year, int month, int day_of_month) {
  const chrono::sys_days date = chrono::year(year) / month / day_of_month;
  return static_cast<Day>(date.time_since_epoch().count());
}

int weekday_of(Day day) {
  return static_cast<int>(chrono::weekday(date_of(day)).iso_encoding()) - 1;
}

std::string name_of_day(Day day) {
  const auto date = date_of(day);
  return std::to_string(int{date.year()}) + "-" + two_digits(unsigned{date.month()}) + "-" +
         two_digits(unsigned{date.day()});
}

std::string title_of_day(Day day) {
  constexpr std::string_view months = "JanFebMarAprMayJunJulAugSepOctNovDec";
  constexpr std::size_t letters = 3;
  const auto date = date_of(day);
  return std::to_string(unsigned{date.day()}) + " " +
         std::string(months.substr(letters * (unsigned{date.month()} - 1), letters));
}

std::optional<Day> day_named(std::string_view name) {
  constexpr std::string_view form = "YYYY-MM-DD";
  if (name.size() != form.size()) {
    return std::nullopt;
  }
  const auto field = [&](char letter) {
    int number = 0;
    std::from_chars(&name[form.find(letter)], &name[form.rfind(letter)] + 1, number);
    return number;
  };
  // Whatever is not a date, such as 30 February, is written back as something else.
  const Day day = day_of(field('Y'), field('M'), field('D'));
  const bool real = day >= first_day && day <= last_day && name_of_day(day) == name;
  return real ? std::optional(day) : std::nullopt;
}

}  // namespace rockfall
