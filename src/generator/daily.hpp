// Which cave belongs to a date.
#pragma once

#include "cave/mode.hpp"

namespace rockfall::generator {

// Monday's cave is as hard as this cave of Rockfall mode, and each later day is one cave harder.
inline constexpr CaveNumber mondays_depth = 4;

inline CaveId daily_cave(Day day) {
  return {Mode::rockfall, mondays_depth + weekday_of(day), day};
}

}  // namespace rockfall::generator
