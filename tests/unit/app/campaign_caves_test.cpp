// The evidence for the campaign's caves: their proofs, their goals, and that they need thought.
#include <map>
#include <set>

#include "play/problems.hpp"
#include "storage/campaign.hpp"
#include "support/app.hpp"

namespace rockfall::test {
namespace {

const app::Campaign& campaign() {
  static const app::Campaign whole;
  return whole;
}

play::Attempt attempt_with(CaveNumber number, const Moves& moves) {
  play::Attempt attempt(campaign().numbered(number).cave);
  Events events;
  for (const Command command : moves) {
    attempt.advance(command, events);
  }
  return attempt;
}

// The first step of the shortest walk over earth and space to a diamond, or to the open exit.
Direction way_to_nearest_prize(const View& view) {
  const Thing prize = view.status.exit_open ? Thing::exit : Thing::diamond;
  Grid<Direction> first_step(view.tiles.size());
  std::vector<Point> reached{view.status.miner};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Direction way : straight_directions) {
      const Point to = reached[next] + way;
      if (!view.tiles.contains(to) || first_step[to] != Direction::none) {
        continue;
      }
      first_step[to] = next == 0 ? way : first_step[reached[next]];
      const Thing thing = view.tiles[to].thing;
      if (thing == prize && !view.tiles[to].falling) {
        return first_step[to];
      }
      if (thing == Thing::space || thing == Thing::dirt) {
        reached.push_back(to);
      }
    }
  }
  return Direction::none;
}

bool walker_wins(CaveNumber number) {
  play::Attempt attempt(campaign().numbered(number).cave);
  for (Events events; attempt.outcome() == Outcome::playing && !attempt.failed(); events.clear()) {
    attempt.advance({way_to_nearest_prize(attempt.game().view())}, events);
  }
  return attempt.outcome() == Outcome::won;
}

TEST(CampaignCaves, AreSeventyOrMoreInSevenWorldsEachWithANameAndAStory) {
  std::set<std::string> keys;
  std::map<int, int> caves_in_world;
  int small = 0;
  for (const app::CampaignCave& cave : campaign().caves()) {
    EXPECT_TRUE(keys.insert(cave.key).second) << cave.name;
    EXPECT_FALSE(cave.story.empty()) << cave.name;
    EXPECT_GE(cave.world, caves_in_world.empty() ? 1 : caves_in_world.rbegin()->first) << cave.name;
    ++caves_in_world[cave.world];
    const Size size = campaign().numbered(cave.number).cave.size();
    small += std::max(size.width, size.height) <= 16 ? 1 : 0;
  }
  EXPECT_GE(campaign().size(), 70);
  EXPECT_EQ(caves_in_world.size(), app::world_names.size());
  EXPECT_EQ(caves_in_world.rbegin()->first, std::ssize(app::world_names));
  EXPECT_GE(small * 100, campaign().size() * 60);
}

TEST(CampaignCaves, EachHasAProofAndOneForEachGoal) {
  using enum app::ProofOf;
  for (const app::CampaignCave& cave : campaign().caves()) {
    SCOPED_TRACE(cave.name);
    const play::Game start(campaign().numbered(cave.number).cave);
    for (const app::ProofOf goal : {clearing, diamond_goal, time_goal}) {
      const Moves proof = campaign().proof(cave.number, goal);
      EXPECT_EQ(start.check(proof)->finish().verdict, solver::Verdict::proven);
      const play::TallyCounter counter({campaign().numbered(cave.number).cave, proof});
      const format::Marks marks = app::marks_for(counter.tally().value(), cave.goals);
      EXPECT_TRUE(marks.diamonds || goal != diamond_goal);
      EXPECT_TRUE(marks.time || goal != time_goal);
    }
    EXPECT_GT(cave.goals.diamonds, start.status().quota);
  }
}

TEST(CampaignCaves, AreAsQuickAsDashHaveNoLuckInPushingAndSpareAMinerWhoLooksFirst) {
  for (const app::CampaignCave& cave : campaign().caves()) {
    SCOPED_TRACE(cave.name);
    const play::Attempt standing = attempt_with(cave.number, Moves(70));
    const Duration frame = standing.game().handling().step;
    EXPECT_TRUE(frame >= milliseconds(100) && frame <= milliseconds(140));
    EXPECT_EQ(standing.cave().classic()->settings.miner.push_chance, classic::certain);
    EXPECT_FALSE(standing.game_at(5).awaits_miner());
    EXPECT_FALSE(standing.failed());
    EXPECT_EQ(play::problems_of(standing.cave()), std::vector<std::string>());
  }
}

TEST(CampaignCaves, TheFirstIsWonInUnderTwentySecondsAndRocksFallInIt) {
  const play::Attempt attempt = attempt_with(1, campaign().proof(1, app::ProofOf::clearing));
  EXPECT_LT(attempt.moment_at(attempt.steps()).time, milliseconds(20'000));
  EXPECT_GT(std::ranges::count_if(attempt.events_since(0),
                                  [](const Event& event) {
                                    return event.kind == EventKind::landed &&
                                           event.thing == Thing::boulder;
                                  }),
            2);
}

TEST(CampaignCaves, WalkingToTheNearestDiamondWinsAtMostATenthAfterTheFirstWorld) {
  ASSERT_TRUE(walker_wins(1)) << "the walker must be able to win";
  std::vector<std::string> won;
  std::size_t later_caves = 0;
  for (const app::CampaignCave& cave : campaign().caves()) {
    later_caves += cave.world > 1 ? 1 : 0;
    if (cave.world > 1 && walker_wins(cave.number)) {
      won.push_back(cave.name);
    }
  }
  EXPECT_LE(won.size() * 10, later_caves) << testing::PrintToString(won);
  RecordProperty("won", testing::PrintToString(won));
}

TEST(CampaignCaves, WalkingToTheNearestDiamondWinsNoneAfterTheFinale) {
  ASSERT_EQ(campaign().size() - campaign().finale(), 10);
  for (CaveNumber number = campaign().finale() + 1; number <= campaign().size(); ++number) {
    EXPECT_FALSE(walker_wins(number)) << campaign().at(number).name;
  }
}

}  // namespace

}  // namespace rockfall::test
