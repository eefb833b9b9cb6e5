#include "generator/settle.hpp"

#include <algorithm>

#include "rules/gravity.hpp"

namespace rockfall::generator {

bool settle(Cells& cells) {
  // The Rockfall rules are used even for Dash, so that the miner catches no diamond while they
  // settle.
  rules::State state;
  state.rules = Rules::rockfall;
  state.cells = cells;
  std::ranges::replace_if(state.cells.values(), is_firefly, Cell::space);

  Events events;
  while (!rules::rocks_at_rest(state.cells)) {
    rules::run_gravity(state, events);
  }

  for (const Point at : cells.points()) {
    if (!is_firefly(cells[at])) {
      cells[at] = state.cells[at];
    } else if (state.cells[at] != Cell::space) {
      return false;
    }
  }
  return true;
}

}  // namespace rockfall::generator
