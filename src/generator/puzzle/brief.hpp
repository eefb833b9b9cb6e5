// What puzzle N should be like, and how well a layout answers that.
#pragma once

#include "cave/mode.hpp"
#include "generator/puzzle/grade.hpp"

namespace rockfall::generator::puzzle {

// Puzzles get harder up to this one, and then stay as hard.
inline constexpr CaveNumber hardest_puzzle = 30;

struct Brief {
  Size size;  // Inside the border.
  Ideas ideas = 0;
  Ideas untaught = 0;  // Not to be needed yet.
  int shifts = 0;
  int forks = 0;
  int preparations = 0;
  int relays = 0;
  int lures = 0;
  int diamonds = 0;
};

Brief brief_of(CaveNumber number);

// More is better.
int merit_of(const Brief& brief, const Layout& layout, const Grade& grade);
// It needs the ideas, and is not much easier than was asked.
bool answers(const Brief& brief, const Grade& grade);

}  // namespace rockfall::generator::puzzle
