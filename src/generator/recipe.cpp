#include "generator/recipe.hpp"

#include "generator/cavern/cavern.hpp"
#include "generator/dash.hpp"

namespace rockfall::generator {
namespace {

std::optional<Cells> scattered(CaveId /*id*/, const Difficulty& difficulty, Random random) {
  return lay_out_dash(difficulty, random);
}

std::optional<Cells> themed(CaveId id, const Difficulty& difficulty, Random random) {
  return lay_out_cavern(theme_of(id.day != 0 ? id.day : id.number), difficulty, random);
}

constexpr Recipe dash_recipe{.rules = Rules::dash,
                             .difficulty = dash::difficulty,
                             .lay_out = scattered,
                             .quota = dash::quota,
                             .seconds = dash::seconds,
                             .patience = 150};

constexpr Recipe rockfall_recipe{
    .rules = Rules::rockfall,
    .difficulty = cavern::difficulty,
    .lay_out = themed,
    .quota = cavern::quota,
    .seconds = cavern::seconds,
    // Waiting for a firefly to pass looks like no progress, so it needs more patience.
    .patience = 500};

}  // namespace

const Recipe* recipe_of(Mode mode) {
  // No default, so that the compiler asks for the case of a new mode.
  switch (mode) {
    case Mode::dash:
      return &dash_recipe;
    case Mode::rockfall:
      return &rockfall_recipe;
    case Mode::puzzle:
      break;
  }
  return nullptr;
}

}  // namespace rockfall::generator
