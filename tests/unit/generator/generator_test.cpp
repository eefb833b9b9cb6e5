// What holds for every cave, in both modes.
#include "generator/generator.hpp"
#include "generator/frozen_search.hpp"

#include <gtest/gtest.h>

#include <span>

#include "cave/limits.hpp"
#include "generator/candidate.hpp"
#include "generator/common/difficulty.hpp"
#include "generator/series.hpp"
#include "rules/engine.hpp"
#include "rules/gravity.hpp"
#include "solver/checker.hpp"
#include "support/bounded.hpp"

namespace rockfall::generator {
namespace {

using test::count_of;

class Generated : public testing::TestWithParam<Mode> {
 protected:
  static const std::vector<Cave>& caves() { return test::series(GetParam()); }
};

INSTANTIATE_TEST_SUITE_P(Modes, Generated, testing::ValuesIn(arcade_modes),
                         [](const auto& mode) { return std::string(title_of(mode.param)); });

void expect_within_reach(const Cave& cave) {
  const Map reached = test::within_reach(map_of(cave.cells));
  EXPECT_EQ(count_of(reached, "X"), 1) << cave.name;
  EXPECT_GE(count_of(reached, "d"), cave.quota) << cave.name;
}

TEST_P(Generated, CaveHasItsModesNameAndRules) {
  const bool dash = GetParam() == Mode::dash;
  EXPECT_EQ(caves()[4].name, dash ? "Dash 5" : "Rockfall 5");
  EXPECT_EQ(caves()[4].rules, dash ? Rules::dash : Rules::rockfall);
}

TEST_P(Generated, CaveHasOneMinerAndOneExitInASteelBorder) {
  for (const Cave& cave : caves()) {
    const Map map = map_of(cave.cells);
    EXPECT_EQ(count_of(map, "P"), 1) << cave.name;
    EXPECT_EQ(count_of(map, "X"), 1) << cave.name;
    Map border{map.front(), map.back()};
    for (const std::string& row : map) {
      border.push_back({row.front(), row.back()});
    }
    EXPECT_EQ(count_of(border, "W"), 2 * (cave.cells.width() + cave.cells.height())) << cave.name;
  }
}

TEST_P(Generated, ExitAndQuotaAreWithinReach) {
  for (const Cave& cave : caves()) {
    expect_within_reach(cave);
  }
}

TEST_P(Generated, NoBoulderOrDiamondStartsOverTheMiner) {
  for (const Cave& cave : caves()) {
    EXPECT_FALSE(is_round(cave.cells[rules::start(cave).miner + Direction::up])) << cave.name;
  }
}

TEST_P(Generated, CaveIsSettled) {
  for (const Cave& cave : caves()) {
    rules::State state = rules::start(cave);
    Events events;
    rules::run_gravity(state, events);
    EXPECT_TRUE(events.empty()) << cave.name;
  }
}

TEST_P(Generated, MinerWhoStandsStillOutlivesTheClock) {
  constexpr int eight_rounds_of_themes = 64;
  for (const Cave& cave : std::span(caves()).first(eight_rounds_of_themes)) {
    rules::State state = rules::start(cave);
    Events events;
    for (Steps step = 0; step < state.deadline; ++step) {
      events.clear();
      rules::advance(state, {}, events);
    }
    EXPECT_EQ(state.outcome, Outcome::timeout) << cave.name;
  }
}

TEST_P(Generated, SameNumberGivesTheSameCaveAndTheNextAnother) {
  for (const CaveNumber number : {1, 7, 40, 41}) {
    const Cave again = generate({GetParam(), number}).cave;
    EXPECT_EQ(again, caves()[number - 1]);
    EXPECT_NE(again.cells, caves()[number].cells);
  }
}

TEST_P(Generated, CaveComesWithAProof) {
  constexpr int three_rounds_of_themes = 24;
  for (const Dealt& dealt : std::span(test::deals(GetParam())).first(three_rounds_of_themes)) {
    EXPECT_EQ(solver::check_proof(rules::start(dealt.cave), dealt.proof), solver::Flaw::none)
        << dealt.cave.name;
  }
}

TEST_P(Generated, CaveIsTheFirstCandidateWithAProof) {
  const Recipe& recipe = *recipe_of(GetParam());
  int unproven = 0;
  for (CaveNumber number = hardest_cave; number < hardest_cave + 16; ++number) {
    Dealer dealer({GetParam(), number});
    dealer.finish();
    const int last = dealer.attempts() - 1;
    EXPECT_EQ(candidate(recipe, {GetParam(), number}, last), caves()[number - 1]);
    for (int attempt = 0; attempt < last; ++attempt) {
      if (const std::optional<Cave> cave = candidate(recipe, {GetParam(), number}, attempt)) {
        solver::Pass search = frozen_search(*cave, recipe.patience);
        search.run(1'000'000);
        EXPECT_TRUE(search.finished());
        EXPECT_EQ(search.answer().verdict, solver::Verdict::unknown);
        ++unproven;
      }
    }
  }
  EXPECT_GT(unproven, 0);
}

TEST_P(Generated, SlicesChangeNeitherTheCaveNorItsProof) {
  for (const CaveNumber number : {2, 21, 22}) {
    for (const solver::Nodes slice : {1, 37}) {
      Dealer dealer({GetParam(), number});
      EXPECT_FALSE(dealer.run(slice));
      ASSERT_TRUE(test::finishes_within(1'000'000, [&] { return dealer.run(slice); }));
      EXPECT_TRUE(dealer.run(slice));
      EXPECT_EQ(dealer.dealt(), test::deals(GetParam())[number - 1]);
    }
  }
}

TEST_P(Generated, HugeNumbersGiveCavesAsHardAsTheHardest) {
  const Cave& late = caves().back();
  for (const CaveNumber number :
       {65'536, 536'870'913, limits::cave_number - 1, limits::cave_number}) {
    const Cave cave = generate({GetParam(), number}).cave;
    EXPECT_TRUE(cave.name.ends_with(" " + std::to_string(number)));
    EXPECT_EQ(cave.cells.size(), late.cells.size());
    EXPECT_EQ(cave.tick_ms, late.tick_ms);
    EXPECT_NEAR(cave.quota, late.quota, 1);
    expect_within_reach(cave);
  }
}

}  // namespace
}  // namespace rockfall::generator
