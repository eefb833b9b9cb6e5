#include "rules/engine.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "rules/fireflies.hpp"
#include "rules/gravity.hpp"
#include "rules/move.hpp"

namespace rockfall::rules {
namespace {

constexpr int points_within_quota = 10;
constexpr int points_beyond_quota = 20;

void apply_command(State& state, Command command, Events& events) {
  if (command.give_up) {
    kill_miner(state, {Thing::miner, state.miner}, events);
  } else if (is_straight(command.direction)) {
    move_miner(state, command.direction, events);
  }
}

void watch_clock(State& state, Events& events) {
  if (state.steps >= state.deadline) {
    state.outcome = Outcome::timeout;
    events.push_back({EventKind::timed_out, Thing::miner, state.miner, state.miner});
  } else if (state.steps % steps_per_second == 0) {
    events.push_back({EventKind::clock, Thing::miner, state.miner, state.miner});
  }
}

Tile tile_of(Cell cell) {
  return {.thing = thing_of(cell),
          .facing = is_firefly(cell) ? facing_of(cell) : Direction::none,
          .falling = is_falling(cell)};
}

}  // namespace

void run_tick(State& state, Events& events) {
  for (const Point hit : run_gravity(state, events)) {
    blast(state, hit, events);
  }
  run_fireflies(state, events);
}

Duration advance(State& state, Command command, Events& events) {
  if (state.outcome != Outcome::playing) {
    return step_length;
  }
  ++state.steps;
  state.budget += step_length;
  if (state.budget >= state.tick) {
    state.budget -= state.tick;
    run_tick(state, events);
  }
  if (state.outcome == Outcome::playing) {
    apply_command(state, command, events);
  }
  if (state.outcome == Outcome::playing) {
    watch_clock(state, events);
  }
  return step_length;
}

Status status_of(const State& state) {
  const int seconds_left = (state.deadline - state.steps + steps_per_second - 1) / steps_per_second;
  const int time_bonus = state.outcome == Outcome::won ? seconds_left : 0;
  const int within_quota = std::min(state.diamonds, state.quota);
  const int beyond_quota = state.diamonds - within_quota;
  return {.outcome = state.outcome,
          .killer = state.killer,
          .miner = state.miner,
          .steps = state.steps,
          .diamonds = state.diamonds,
          .quota = state.quota,
          .exit_open = state.exit_open(),
          .seconds_left = seconds_left,
          .score = (within_quota * points_within_quota) + (beyond_quota * points_beyond_quota) +
                   time_bonus,
          .time_bonus = time_bonus};
}

View view_of(const State& state) {
  View view{.tiles = Grid<Tile>(state.cells.size()),
            .status = status_of(state),
            .tick = state.tick,
            .miner_pace = miner_pace,
            .diamonds_crush = state.rules == Rules::rockfall};
  std::ranges::transform(state.cells.values(), view.tiles.values().begin(), tile_of);
  return view;
}

Map map_of(const State& state) {
  return rockfall::map_of(state.cells);
}

std::uint64_t hash_of(const State& state) {
  Hash hash;
  for (const Cell cell : state.cells.values()) {
    hash.add_byte(static_cast<std::uint8_t>(cell));
  }
  hash.add_number(state.steps);
  hash.add_number(static_cast<std::int32_t>(state.budget.thirds));
  hash.add_number(state.diamonds);
  hash.add_number(static_cast<std::int32_t>(state.outcome));
  return hash.value();
}

}  // namespace rockfall::rules
