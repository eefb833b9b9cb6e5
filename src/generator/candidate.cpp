#include "generator/candidate.hpp"

#include <string>
#include <utility>

#include "cave/hash.hpp"
#include "generator/cavern/cavern.hpp"
#include "generator/checks.hpp"
#include "generator/dash.hpp"
#include "generator/difficulty.hpp"
#include "generator/reach.hpp"
#include "generator/settle.hpp"

namespace rockfall::generator {
namespace {

Random random_for(CaveId id, int attempt) {
  Hash seed;
  seed.add_text(name_of(id.mode));
  seed.add_number(id.number);
  seed.add_number(attempt);
  if (id.day != 0) {
    seed.add_number(id.day);
  }
  return Random(scramble(seed.value()));
}

std::optional<Cells> lay_out(CaveId id, const Difficulty& difficulty, Random random) {
  if (id.mode == Mode::dash) {
    return lay_out_dash(difficulty, random);
  }
  return lay_out_cavern(theme_of(id.day != 0 ? id.day : id.number), difficulty, random);
}

}  // namespace

std::optional<Cave> candidate(CaveId id, int attempt) {
  const Difficulty difficulty = difficulty_of(id);
  std::optional<Cells> cells = lay_out(id, difficulty, random_for(id, attempt));
  if (!cells || !settle(*cells) || !start_is_safe(*cells)) {
    return std::nullopt;
  }
  const Reach reach = reach_of(*cells);
  if (!reach.exit || reach.diamonds < difficulty.fewest_diamonds) {
    return std::nullopt;
  }
  const bool dash = id.mode == Mode::dash;
  const int quota = dash ? dash_quota(id.number) : rockfall_quota(id.number, reach.diamonds);
  if (difficulty.fireflies > 0 && !fireflies_are_in_the_way(*cells, quota)) {
    return std::nullopt;
  }
  const int moves = route_length(*cells, quota);
  return Cave{.name = std::string(title_of(id.mode)) + " " + std::to_string(id.number),
              .rules = dash ? Rules::dash : Rules::rockfall,
              .cells = std::move(*cells),
              .quota = quota,
              .seconds = seconds_for(id, moves),
              .tick_ms = difficulty.tick_ms};
}

}  // namespace rockfall::generator
