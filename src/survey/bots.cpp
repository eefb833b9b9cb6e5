#include "survey/bots.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "rules/engine.hpp"
#include "rules/gravity.hpp"
#include "solver/proof.hpp"

namespace rockfall::survey {
namespace {

using rules::State;

constexpr std::array choices{Direction::none, Direction::left, Direction::up, Direction::right,
                             Direction::down};

struct Step {
  Point from;
  Direction way = Direction::none;

  bool operator==(const Step&) const = default;
};

bool is_goal(const State& state, Cell cell) {
  return state.exit_open() ? cell == Cell::exit : is_diamond(cell);
}

bool is_walkable(Cell cell) {
  return cell == Cell::space || is_diggable(cell) || is_diamond(cell) || is_firefly(cell);
}

// The first step of a shortest walk to a goal that takes only `allowed` steps.
template <typename Allowed>
Direction first_step(const State& state, Allowed allowed) {
  Grid<Direction> first(state.cells.size(), Direction::none);
  std::vector<Point> found{state.miner};
  for (std::size_t next = 0; next < found.size(); ++next) {
    const Point from = found[next];
    for (const Direction way : straight_directions) {
      const Point to = from + way;
      const Cell cell = cell_at(state.cells, to);
      const bool goal = is_goal(state, cell);
      if (!(goal || is_walkable(cell)) || first[to] != Direction::none || !allowed({from, way})) {
        continue;
      }
      first[to] = next == 0 ? way : first[from];
      if (goal) {
        return first[to];
      }
      found.push_back(to);
    }
  }
  return Direction::none;
}

// The move, and then the wait until the bot would move again.
State after_turn(State state, Direction way, Bot bot) {
  Events events;
  rules::advance(state, {.direction = way}, events);
  for (Steps waited = 1; state.outcome == Outcome::playing; ++waited) {
    if (waited >= solver::proof_gap && (bot == Bot::hasty || rules::rocks_at_rest(state.cells))) {
      break;
    }
    rules::advance(state, {}, events);
  }
  return state;
}

std::optional<State> hasty_turn(const State& state) {
  const Direction way = hasty_step(state);
  if (way == Direction::none) {
    return std::nullopt;
  }
  return after_turn(state, way, Bot::hasty);
}

bool brings_a_rock_down(const State& state, Step step) {
  const Cell above = cell_at(state.cells, step.from + Direction::up);
  return step.way == Direction::down &&
         (state.rules == Rules::dash ? is_boulder(above) : is_round(above));
}

// Whether the miner is dead, or will be after its next turn whatever it does.
bool is_fatal(const State& state) {
  return std::ranges::all_of(choices, [&](Direction way) {
    return after_turn(state, way, Bot::careful).outcome == Outcome::dead;
  });
}

// Lets a firefly pass, standing still if that is safe.
std::optional<State> give_way(const State& state) {
  for (const Direction way : choices) {
    if (State next = after_turn(state, way, Bot::careful); !is_fatal(next)) {
      return next;
    }
  }
  return std::nullopt;
}

// Remembering the steps that it has `refused` keeps the bot from pacing to and fro before one.
std::optional<State> careful_turn(const State& state, std::vector<Step>& refused) {
  const auto allowed = [&](Step step) {
    return !brings_a_rock_down(state, step) && std::ranges::find(refused, step) == refused.end();
  };
  for (Direction way = first_step(state, allowed); way != Direction::none;
       way = first_step(state, allowed)) {
    State next = after_turn(state, way, Bot::careful);
    if (!is_fatal(next)) {
      if (next.diamonds > state.diamonds) {
        refused.clear();
      }
      return next;
    }
    if (next.outcome != Outcome::dead || next.killer.thing == Thing::firefly) {
      return give_way(state);
    }
    refused.push_back({state.miner, way});
  }
  return std::nullopt;
}

}  // namespace

Direction hasty_step(const State& state) {
  return first_step(state, [](Step) { return true; });
}

State play(Bot bot, const Cave& cave) {
  State state = rules::start(cave);
  std::vector<Step> refused;
  while (state.outcome == Outcome::playing) {
    std::optional<State> next =
        bot == Bot::hasty ? hasty_turn(state) : careful_turn(state, refused);
    if (!next) {
      break;
    }
    state = std::move(*next);
  }
  return state;
}

}  // namespace rockfall::survey
