#include "generator/candidate.hpp"

#include <string>
#include <utility>

#include "base/hash.hpp"
#include "generator/checks.hpp"
#include "generator/common/reach.hpp"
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

}  // namespace

std::optional<Cave> candidate(const Recipe& recipe, CaveId id, int attempt) {
  const Difficulty difficulty = recipe.difficulty(id.number);
  std::optional<Cells> cells = recipe.lay_out(id, difficulty, random_for(id, attempt));
  if (!cells || !settle(*cells) || !start_is_safe(*cells)) {
    return std::nullopt;
  }
  const Reach reach = reach_of(*cells);
  if (!reach.exit || reach.diamonds < difficulty.fewest_diamonds) {
    return std::nullopt;
  }
  const int quota = recipe.quota(id.number, reach.diamonds);
  if (difficulty.fireflies > 0 && !fireflies_are_in_the_way(*cells, quota)) {
    return std::nullopt;
  }
  const int moves = route_length(*cells, quota);
  return Cave{.name = std::string(title_of(id.mode)) + " " + std::to_string(id.number),
              .rules = recipe.rules,
              .cells = std::move(*cells),
              .quota = quota,
              .seconds = recipe.seconds(id.number, moves),
              .tick_ms = difficulty.tick_ms};
}

}  // namespace rockfall::generator
