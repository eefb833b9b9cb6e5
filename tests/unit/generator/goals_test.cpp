// A person can meet each goal of a generated cave.
#include <gtest/gtest.h>

#include "generator/goal_finder.hpp"
#include "generator/series.hpp"
#include "rules/engine.hpp"
#include "solver/checker.hpp"

namespace rockfall::generator {
namespace {

rules::State after_playing(const Cave& cave, const Moves& moves) {
  rules::State state = rules::start(cave);
  Events events;
  for (const Command command : moves) {
    rules::advance(state, command, events);
  }
  return state;
}

TEST(Goals, AProofMeetsEachAndMostAskForMoreThanTheQuota) {
  constexpr int caves = 12;
  for (const Mode mode : arcade_modes) {
    int above_quota = 0;
    for (CaveNumber number = 1; number <= caves; ++number) {
      const Dealt dealt = generate({mode, number});
      SCOPED_TRACE(dealt.cave.name);
      GoalFinder finder(mode, dealt);
      while (!finder.run(97)) {
      }
      const Goals goals = finder.goals();
      EXPECT_EQ(solver::check_proof(rules::start(dealt.cave), finder.diamond_proof()),
                solver::Flaw::none);
      EXPECT_EQ(after_playing(dealt.cave, finder.diamond_proof()).diamonds, goals.diamonds);
      const Steps proof_steps = after_playing(dealt.cave, dealt.proof).steps;
      EXPECT_LE(proof_steps, goals.seconds * steps_per_second);
      EXPECT_GT(proof_steps, (goals.seconds - 1) * steps_per_second);
      EXPECT_EQ(goals, find_goals(mode, dealt)) << "The slices made a difference.";
      above_quota += goals.diamonds > dealt.cave.quota ? 1 : 0;
    }
    EXPECT_GE(above_quota, caves - 1);
  }
}

}  // namespace
}  // namespace rockfall::generator
