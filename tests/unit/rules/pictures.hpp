// A cave drawn before and after something happens. `R` and `D` are falling, `r` and `d` resting.
#pragma once

#include <ostream>
#include <string_view>

#include "support/caves.hpp"

namespace rockfall {

// For the messages of failed tests.
inline std::ostream& operator<<(std::ostream& out, Point at) {
  return out << '(' << at.x << ", " << at.y << ')';
}

inline std::ostream& operator<<(std::ostream& out, Outcome outcome) {
  return out << name_of(outcome);
}

}  // namespace rockfall

namespace rockfall::test {

inline Map picture_of(const rules::State& state) {
  Map picture = map_of(state);
  for (const Point at : state.cells.points()) {
    if (is_falling(state.cells[at])) {
      picture[at.y][at.x] = is_boulder(state.cells[at]) ? 'R' : 'D';
    }
  }
  return picture;
}

inline Events run_ticks(rules::State& state, int count) {
  Events events;
  for (int tick = 0; tick < count; ++tick) {
    rules::run_tick(state, events);
  }
  return events;
}

// One step for each letter: `l`, `u`, `r` or `d` moves, and `.` waits.
inline Events play_steps(rules::State& state, std::string_view letters) {
  Moves moves;
  for (const char letter : letters) {
    const std::size_t way = std::string_view("lurd").find(letter);
    moves.push_back({letter == '.' ? Direction::none : straight_directions.at(way)});
  }
  return play(state, moves);
}

inline Events wait_steps(rules::State& state, Steps count) {
  return play(state, Moves(count));
}

inline Map after_ticks(int count, const Map& before) {
  rules::State state = state_of(before);
  run_ticks(state, count);
  return picture_of(state);
}

inline Map after_one_tick(const Map& before) {
  return after_ticks(1, before);
}

// A drawn cave's first tick comes on step 9, so fewer moves than that meet no gravity.
inline Map after_moves(std::string_view letters, const Map& before) {
  rules::State state = state_of(before);
  play_steps(state, letters);
  return picture_of(state);
}

}  // namespace rockfall::test
