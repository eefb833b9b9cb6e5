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

// Each idea comes alone or with a push, and then with those that came before it.
constexpr auto syllabus = std::to_array<Ideas>({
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

// Then these come round. Their number is prime to that of the sizes, so every pairing appears.
constexpr auto medleys = std::to_array<Ideas>({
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
constexpr int idea_untaught = -40;
constexpr int shift = 12;
constexpr int fork = 12;
constexpr int preparation = 16;
constexpr int diamond = 14;
constexpr int boulder = -4;
}  // namespace worth

Size size_of(CaveNumber number) {
  constexpr CaveNumber last_tiny = 3;
  constexpr CaveNumber last_small = 10;
  if (number <= last_small) {
    return number <= last_tiny ? Size{6, 5} : Size{7, 6};
  }
  return sizes[number % sizes.size()];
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
              .ideas = medleys[number % medleys.size()],
              .shifts = ramp(2, 11),
              .forks = ramp(1, 9),
              .preparations = ramp(0, 6) + (number > 2 ? 1 : 0),
              .diamonds = ramp(2, 3)};
  if (number <= static_cast<CaveNumber>(syllabus.size())) {
    brief.ideas = syllabus[number - 1];
    brief.untaught = idea::all;
    for (CaveNumber taught = 0; taught < number; ++taught) {
      brief.untaught &= ~syllabus[taught];
    }
  }
  return brief;
}

int merit_of(const Brief& brief, const Layout& layout, const Grade& grade) {
  return (worth::idea_needed * count(brief.ideas & grade.needed)) +
         (worth::idea_used * count(brief.ideas & grade.used)) +
         (worth::idea_possible * count(brief.ideas & grade.possible)) +
         (worth::idea_untaught * count(brief.untaught & grade.needed)) +
         (worth::shift * closeness(grade.shifts, brief.shifts)) +
         (worth::fork * std::min(grade.forks, brief.forks)) +
         (worth::preparation * std::min(grade.preparations, brief.preparations)) +
         (worth::diamond * closeness(count(layout.start.diamonds), brief.diamonds)) +
         (worth::boulder * count(layout.start.boulders));
}

bool answers(const Brief& brief, const Grade& grade) {
  return (brief.ideas & ~grade.needed) == 0 && 2 * grade.shifts > brief.shifts &&
         2 * grade.forks > brief.forks && 2 * grade.preparations >= brief.preparations;
}

}  // namespace rockfall::generator::puzzle
