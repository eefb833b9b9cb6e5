#include "solver/tiny_caves.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <unordered_set>

#include "base/assert.hpp"
#include "support/caves.hpp"

namespace rockfall::test {
namespace {

Cave tiny_cave(Random& random) {
  constexpr std::array<std::string_view, 4> mixtures{"    ..wrrrdd", "   ..wrrddQq",
                                                     "       wrrrdOo", "  ...wwrrrd"};
  constexpr std::array ticks{150, 100, 50, 200, 250, 75, 125, 110, 137, 17, 5};
  const std::string_view mixture = mixtures[random.below(mixtures.size())];
  const int width = random.between(2, 5);
  const int height = random.between(2, width > 3 ? 3 : 5);
  Cells cells({width, height});
  for (Cell& cell : cells.values()) {
    cell = cell_drawn(mixture[random.below(static_cast<int>(mixture.size()))]);
  }
  const int exit = random.below(width * height);
  cells.values()[exit] = Cell::exit;
  cells.values()[(exit + random.between(1, (width * height) - 1)) % (width * height)] = Cell::miner;
  // An odd tick drifts against the steps, which multiplies the positions, so it gets a short clock.
  const int tick_ms = ticks[random.below(random.percent(50) ? 3 : ticks.size())];
  return {.rules = random.percent(50) ? Rules::dash : Rules::rockfall,
          .cells = cells,
          .quota = random.between(0, 3),
          .seconds = tick_ms % 25 != 0 || random.percent(50) ? 1 : 3,
          .tick_ms = tick_ms};
}

struct Position {
  rules::State state;
  Steps wait = 0;  // Before the next move may come.
};

// All but the clock: what cannot be won now cannot be won later with less time.
std::string key_of(const Position& position) {
  const rules::State& state = position.state;
  // A tick shorter than a step runs in every step, whatever is left over.
  const std::int64_t budget = state.tick < step_length ? 0 : state.budget.thirds;
  std::string key{static_cast<char>(position.wait), static_cast<char>(state.diamonds),
                  static_cast<char>(budget / 128), static_cast<char>(budget % 128)};
  for (const Cell cell : state.cells.values()) {
    key.push_back(static_cast<char>(cell));
  }
  return key;
}

bool is_blocked(const Event& event) {
  return event.kind == EventKind::blocked;
}

}  // namespace

rules::State tiny_position(Random& random) {
  for (int tries = 0;; ++tries) {
    ROCKFALL_ASSERT(tries < 1000);  // Most tiny caves survive a few random moves.
    rules::State state = rules::start(tiny_cave(random));
    Moves moves(random.percent(50) ? 0 : random.between(1, 45));
    for (Command& move : moves) {
      move.direction = random.percent(10) ? straight_directions[random.below(4)] : Direction::none;
    }
    play(state, moves);
    if (state.outcome == Outcome::playing) {
      return state;
    }
  }
}

bool can_be_won(const rules::State& from) {
  constexpr Steps wait_after_move = 5;
  std::deque<Position> queue{{from}};
  std::unordered_set<std::string> seen;
  Events events;
  const auto wins = [&](Position next, Direction way) {
    events.clear();
    rules::advance(next.state, {way}, events);
    next.wait = way == Direction::none ? std::max(0, next.wait - 1) : wait_after_move;
    const Outcome outcome = next.state.outcome;
    // A blocked move is no better than waiting.
    const bool blocked = std::ranges::any_of(events, is_blocked);
    if (outcome == Outcome::playing && !blocked && seen.insert(key_of(next)).second) {
      queue.push_back(std::move(next));
    }
    return outcome == Outcome::won;
  };
  for (; !queue.empty(); queue.pop_front()) {
    for (const Direction way : straight_directions) {
      if (queue.front().wait == 0 && wins(queue.front(), way)) {
        return true;
      }
    }
    wins(std::move(queue.front()), Direction::none);
  }
  return false;
}

std::string describe(const rules::State& state) {
  std::string text = state.rules == Rules::dash ? "dash" : "rockfall";
  text += ", step " + std::to_string(state.steps) + " of " + std::to_string(state.deadline) +
          ", diamonds " + std::to_string(state.diamonds) + " of " + std::to_string(state.quota) +
          ", budget " + std::to_string(state.budget.thirds) + " of " +
          std::to_string(state.tick.thirds);
  for (const Point at : state.cells.points()) {
    const Cell cell = state.cells[at];
    const char falling = is_boulder(cell) ? 'R' : 'D';
    text += at.x == 0 ? "\n|" : "";
    text += is_falling(cell) ? falling : symbol_of(cell);
  }
  return text;
}

}  // namespace rockfall::test
