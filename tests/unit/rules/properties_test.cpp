// What holds in every cave, tried on random ones.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "pictures.hpp"
#include "rules/gravity.hpp"

namespace rockfall::test {
namespace {

// A choice that fails shrinks towards the first.
char any_of(std::string_view symbols) {
  const auto position = rc::gen::inRange(0, static_cast<int>(symbols.size()));
  return symbols[*rc::gen::resize(rc::kNominalSize, position)];
}

// Each cell is one of the symbols in `mix`.
Map any_map(std::string_view mix) {
  const int width = *rc::gen::inRange(4, 16);
  const int height = *rc::gen::inRange(4, 16);
  Map map(height);
  for (const Point at : Points({width, height})) {
    map[at.y] += any_of(mix);
  }
  return map;
}

int count_of(char symbol, const Map& map) {
  int count = 0;
  for (const std::string& row : map) {
    count += static_cast<int>(std::ranges::count(row, symbol));
  }
  return count;
}

// The map with all but the symbols in `kept` rubbed out.
Map only(std::string_view kept, Map map) {
  for (std::string& row : map) {
    std::ranges::replace_if(row, [&](char symbol) { return kept.find(symbol) == kept.npos; }, ' ');
  }
  return map;
}

RC_GTEST_PROP(AnyCave, WhenDenseKeepsItsObjectsAndItsSteelFor30Ticks, ()) {
  const Map start = any_map("   rrrrddd.wW");
  rules::State state = state_of(start);
  for (int tick = 0; tick < 30; ++tick) {
    run_ticks(state, 1);
    const Map now = map_of(state);
    RC_ASSERT(count_of('r', now) == count_of('r', start));
    RC_ASSERT(count_of('d', now) == count_of('d', start));
    RC_ASSERT(only("Ww.", now) == only("Ww.", start));
  }
}

RC_GTEST_PROP(AnyCave, SettlesAndThenStaysSettled, ()) {
  rules::State state = state_of(any_map("    rrdd.w"));
  const int ample_ticks = 2 * state.cells.size().area();
  for (int tick = 0; tick < ample_ticks && !rules::rocks_at_rest(state.cells); ++tick) {
    RC_ASSERT(!run_ticks(state, 1).empty());
  }
  const Map settled = picture_of(state);
  RC_ASSERT(run_ticks(state, 30).empty());
  RC_ASSERT(picture_of(state) == settled);
}

RC_GTEST_PROP(AnyCave, MovesNothingTwiceInATick, ()) {
  rules::State state = state_of(any_map("      rrRdD.QoOq"));
  std::vector<Point> arrivals;
  for (const Event& event : run_ticks(state, 1)) {
    if (event.kind == EventKind::moved) {
      RC_ASSERT(distance(event.from, event.at) == 1);
      RC_ASSERT(std::ranges::count(arrivals, event.from) == 0);
      arrivals.push_back(event.at);
    }
  }
}

RC_GTEST_PROP(AnyCave, KeepsOneMinerAndItsWallsWhateverIsPlayed, (bool dash)) {
  Map start = any_map("      ......rrddwWQ");
  start[2][2] = 'P';
  rules::State state = state_of(start, dash ? Rules::dash : Rules::rockfall);
  for (int move = 0; move < 30; ++move) {
    play_steps(state, std::string(1, any_of("lurd")));
    wait_steps(state, 5);
    const Map now = map_of(state);
    RC_ASSERT(count_of('P', now) == 1);
    RC_ASSERT(now[state.miner.y][state.miner.x] == 'P');
    RC_ASSERT(only("Ww", now) == only("Ww", start));
  }
}

}  // namespace
}  // namespace rockfall::test
