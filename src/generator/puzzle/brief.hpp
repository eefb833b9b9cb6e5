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
  Ideas untaught = 0;  // Earlier puzzles have not shown these, so this one should avoid them.
  // The figures to aim for. `Grade` says what they count.
  int shifts = 0;
  int forks = 0;
  int preparations = 0;
  int relays = 0;
  int lures = 0;
  int diamonds = 0;
};

Brief brief_of(CaveNumber number);

// A score for how well the layout suits the brief. More is better.
int merit_of(const Brief& brief, const Layout& layout, const Grade& grade);
// Whether the puzzle needs all of the brief's ideas, and is not much easier than was asked.
bool answers(const Brief& brief, const Grade& grade);

}  // namespace rockfall::generator::puzzle
