// Calendar dates. Only a host knows which one is today's.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rockfall {

// Days since 1 January 1970.
using Day = std::int32_t;
inline constexpr Day first_day = 1;
inline constexpr Day last_day = 2'932'896;  // 31 December 9999.

Day day_of(int year, int month, int day_of_month);
// From 0 for Monday.
int weekday_of(Day day);

// As in links and saves: "2026-03-07".
std::string name_of_day(Day day);
// As shown to the player: "7 Mar".
std::string title_of_day(Day day);
std::optional<Day> day_named(std::string_view name);

}  // namespace rockfall
