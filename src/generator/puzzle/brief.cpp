#include "generator/puzzle/brief.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace rockfall::generator::puzzle {
namespace {

using idea::bait;
using idea::blast;
using idea::bridge;
using idea::push;
using idea::roll;
using idea::undermine;

// The ideas of the first puzzles, in order. Each new idea comes alone or with a push, and only
// later together with those that came before it.
constexpr auto first_ideas = std::to_array<Ideas>({
    push,
    undermine,
    push | undermine,
    push | bait,
    roll,
    push | undermine | bait,
    push | bridge,
    push | roll,
    blast,
    push | bridge | bait,
    undermine | blast,
    push | undermine | roll,
    push | undermine | bridge,
    push | blast | bait,
    push | roll | bait,
});

// Later puzzles take these in turn. There are seven of them and five sizes, so in time each is
// paired with every size.
constexpr auto later_ideas = std::to_array<Ideas>({
    push | undermine | bridge | bait,
    push | undermine | blast,
    push | undermine | roll | bait,
    push | bridge | roll,
    push | roll | blast | bait,
    push | undermine | bait,
    push | undermine | bridge,
});
constexpr auto sizes = std::to_array<Size>({{8, 7}, {7, 7}, {8, 6}, {7, 8}, {8, 8}});

// What each thing adds to a layout's merit.
namespace worth {
constexpr int idea_needed = 60;
constexpr int idea_used = 30;
constexpr int idea_possible = 20;
constexpr int idea_untaught = -60;
constexpr int shift = 8;
constexpr int fork = 12;
constexpr int preparation = 12;
constexpr int relay = 22;
constexpr int lure = 20;
constexpr int diamond = 14;
constexpr int boulder = -4;
constexpr int dead_end = -4;
constexpr int open_square = 3;  // Up to three fifths of the cave.
}  // namespace worth

Size size_of(CaveNumber number) {
  constexpr CaveNumber last_tiny = 3;
  constexpr CaveNumber last_small = 10;
  if (number <= last_small) {
    return number <= last_tiny ? Size{6, 5} : Size{7, 6};
  }
  return sizes[number % sizes.size()];
}

// The empty squares that have only one way in. Most of them add nothing to a puzzle.
Squares dead_ends_of(const Layout& layout) {
  const Squares open = ~layout.walls;
  const Squares through = (left_of(open) & right_of(open)) | (above(open) & below(open)) |
                          (beside(open) & (above(open) | below(open)));
  return space_in(layout, layout.start) & ~through;
}

int closeness(int figure, int wanted) {
  return -std::abs(figure - wanted);
}

}  // namespace

Brief brief_of(CaveNumber number) {
  const auto ramp = [&](int first, int last) {
    return first + ((last - first) * (std::min(number, hardest_puzzle) - 1) / (hardest_puzzle - 1));
  };
  Brief brief{.size = size_of(number),
              .ideas = later_ideas[number % later_ideas.size()],
              .shifts = ramp(2, 10) + (number > 2 ? 1 : 0),
              .forks = ramp(1, 7) + (number > 1 ? 1 : 0),
              .preparations = ramp(0, 5) + (number > 2 ? 1 : 0),
              .relays = ramp(0, 4) + (number > 2 ? 1 : 0),
              .lures = ramp(0, 3) + (number > 3 ? 1 : 0),
              .diamonds = ramp(2, 3)};
  if (number <= static_cast<CaveNumber>(first_ideas.size())) {
    brief.ideas = first_ideas[number - 1];
    brief.untaught = idea::all;
    for (CaveNumber taught = 0; taught < number; ++taught) {
      brief.untaught &= ~first_ideas[taught];
    }
  }
  return brief;
}

int merit_of(const Brief& brief, const Layout& layout, const Grade& grade) {
  return (worth::idea_needed * count(brief.ideas & grade.needed)) +
         (worth::idea_used * count(brief.ideas & grade.used)) +
         (worth::idea_possible * count(brief.ideas & grade.possible)) +
         (worth::idea_untaught * count(brief.untaught & (grade.needed | grade.used))) +
         (worth::shift * closeness(grade.shifts, brief.shifts)) +
         (worth::fork * std::min(grade.forks, brief.forks)) +
         (worth::preparation * std::min(grade.preparations, brief.preparations)) +
         (worth::relay * std::min(grade.relays, brief.relays)) +
         (worth::lure * std::min(grade.lures, brief.lures)) +
         (worth::dead_end * count(dead_ends_of(layout))) +
         (worth::open_square * std::min(count(~layout.walls), brief.size.area() * 3 / 5)) +
         (worth::diamond * closeness(count(layout.start.diamonds), brief.diamonds)) +
         (worth::boulder * count(layout.start.boulders));
}

bool answers(const Brief& brief, const Grade& grade) {
  return (brief.ideas & ~grade.needed) == 0 && 2 * grade.shifts > brief.shifts &&
         2 * grade.forks > brief.forks && grade.preparations >= brief.preparations / 2 &&
         grade.relays >= brief.relays / 2 && grade.lures >= brief.lures / 2;
}

}  // namespace rockfall::generator::puzzle
