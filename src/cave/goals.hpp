// What a win must achieve to earn a cave's further marks.
#pragma once

namespace rockfall {

struct Goals {
  int diamonds = 0;
  int seconds = 0;  // Of play, from the first step.
  int par = 0;      // A puzzle has this number of moves in place of the other two. Otherwise 0.

  bool operator==(const Goals&) const = default;
};

}  // namespace rockfall
