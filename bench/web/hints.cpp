// Lets a page ask for hints at the survey's mid-game positions.
#include <memory>
#include <string>

#include "activities/common/slices.hpp"
#include "solver/solver.hpp"
#include "survey/classic_positions.hpp"
#include "survey/positions.hpp"

#define EXPORT(name) extern "C" __attribute__((export_name(name)))

namespace rockfall::bench {

using Positions = std::vector<survey::Position>;

// They last as long as the module.
EXPORT("positions") Positions* positions(int mode, int count) {
  return std::make_unique<Positions>(survey::sloppy_positions(arcade_modes[mode], count)).release();
}

EXPORT("hint") int hint(const Positions* positions, int index) {
  return static_cast<int>(solver::solve((*positions)[index].state, {solver::hint_budget}).verdict);
}

// The built-in classic caves' positions, and the search that is under way.
struct ClassicHints {
  std::vector<survey::ClassicPosition> positions;
  std::unique_ptr<play::Search> search;
};

EXPORT("classic_hints") ClassicHints* classic_hints(int count) {
  static constexpr unsigned char bytes[] = {
#include "classic.inc"
  };
  const Result<format::Section> root =
      format::read_cave_file(std::string(std::begin(bytes), std::end(bytes)));
  auto hints = std::make_unique<ClassicHints>();
  hints->positions = survey::sloppy_classic_positions(format::caves_in(*root), count);
  return hints.release();
}

EXPORT("begin_hint") void begin_hint(ClassicHints* hints, int index) {
  const survey::ClassicPosition& position = hints->positions[index];
  hints->search = position.game.search(play::Purpose::hint, &position.known);
}

// Does one display frame's work. Returns the verdict, or -1 while there is more to do.
EXPORT("think") int think(ClassicHints* hints) {
  return hints->search->run(app::thinking_slice) ? static_cast<int>(hints->search->answer().verdict)
                                                 : -1;
}

EXPORT("nodes") int nodes(const ClassicHints* hints) {
  return static_cast<int>(hints->search->answer().nodes);
}

}  // namespace rockfall::bench
