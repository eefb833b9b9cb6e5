// The catalogue: which caves are kept on record, and the line that stands for each.
#pragma once

#include <string>
#include <vector>

#include "base/date.hpp"
#include "cave/cave.hpp"
#include "cave/mode.hpp"

namespace rockfall::survey {

// This many of the first caves of each mode are on record, and so is its very last cave.
inline constexpr int caves_catalogued = 200;
// Fewer puzzles are on record, because each takes far longer to deal.
inline constexpr int puzzles_catalogued = 40;

// The cave's name, and a hash of all else about it. A proof is no part of a cave.
std::string fingerprint_of(const Cave& cave);

// The dates and fingerprints of a fortnight of daily caves, and of the very last.
std::vector<std::string> daily_fingerprints();

// The caves whose goals are on record: all those of Dash, Rockfall and the days that are above.
std::vector<CaveId> caves_with_goals_on_record();
// The cave's name or date, with its diamond goal and its time goal.
std::string fingerprint_of_goals(CaveId id);

}  // namespace rockfall::survey
