// Uses only the public headers, as a program outside the project would.
#include "rockfall/solver.hpp"

#include <gtest/gtest.h>

namespace rockfall::api {
namespace {

Cave corridor_with(const std::string& replays = "") {
  const std::string text =
      "[cave]\nRules=dash\nDiamondsRequired=1\nCaveTime=30\nFrameTime=150\n[map]\nP.d.X\n[/map]\n";
  return read_caves(text + replays + "[/cave]\n").caves.at(0);
}

Outcome outcome_of(Game game, const std::vector<Command>& moves) {
  for (const Command command : moves) {
    game.advance(command);
  }
  return game.status().outcome;
}

TEST(PublicSolver, SolvesFromWhereTheGameStands) {
  Game game(corridor_with());
  game.advance({Direction::right});
  const Solution solution = solve(game);
  EXPECT_EQ(solution.verdict, Verdict::proven);
  EXPECT_EQ(outcome_of(game, solution.moves), Outcome::won);
  EXPECT_TRUE(is_proof(game, solution.moves));
  EXPECT_FALSE(is_proof(Game(corridor_with()), solution.moves));

  EXPECT_EQ(solve(game, 1).verdict, Verdict::unknown);
  game.advance({.give_up = true});
  EXPECT_EQ(solve(game).verdict, Verdict::lost);
}

TEST(PublicSolver, OnlyAReplayThatIsAProofCountsAsOne) {
  const std::string hasty = "[replay]\nMovements=r4\n[/replay]\n";
  const std::string steady = "[replay]\nMovements=.11 r .11 r .11 r .11 r\n[/replay]\n";
  EXPECT_FALSE(proof_of(corridor_with(hasty)));
  EXPECT_EQ(proof_of(corridor_with(hasty + steady)).value().size(), 48U);
}

TEST(PublicSolver, AGeneratedCaveKeepsItsProofInItsFile) {
  for (const Mode mode : {Mode::dash, Mode::rockfall}) {
    const Cave cave = read_caves(write_caves(std::vector{generate(mode, 3).value()})).caves.at(0);
    EXPECT_EQ(outcome_of(Game(cave), proof_of(cave).value()), Outcome::won);
  }
}

}  // namespace
}  // namespace rockfall::api
