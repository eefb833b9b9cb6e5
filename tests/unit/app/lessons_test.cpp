#include "activities/courses/lessons.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <deque>
#include <unordered_set>

#include "rules/engine.hpp"
#include "solver/checker.hpp"
#include "support/app.hpp"

namespace rockfall::test {
namespace {

using Idea = bool (*)(const Event& event, const rules::State& after);

bool is(const Event& event, EventKind kind, Thing thing) {
  return event.kind == kind && event.thing == thing;
}

// What each lesson is there to show.
constexpr std::array<Idea, app::lesson_count> ideas{
    [](const Event& event, const rules::State&) {
      return is(event, EventKind::walked, Thing::dirt);
    },
    [](const Event&, const rules::State& after) {
      return after.cells[after.miner + offset(Direction::up)] == Cell::boulder;
    },
    [](const Event& event, const rules::State&) {
      return is(event, EventKind::moved, Thing::boulder);
    },
    [](const Event& event, const rules::State&) {
      return is(event, EventKind::moved, Thing::boulder) && event.at.y == event.from.y;
    },
    [](const Event& event, const rules::State&) { return event.kind == EventKind::pushed; },
    [](const Event& event, const rules::State&) {
      return is(event, EventKind::moved, Thing::diamond);
    },
    [](const Event&, const rules::State& after) {
      constexpr int middle_of_the_fireflys_run = 5;
      return after.miner.x == middle_of_the_fireflys_run;
    },
    [](const Event& event, const rules::State&) { return event.kind == EventKind::blast; },
};

// Leaves out earth with no boulder or diamond next to it, which can be dug in too many ways.
std::uint64_t likeness_of(rules::State state) {
  const auto is_loose = [&](Point at) {
    const Thing thing = rules::thing_of(state.cells[at]);
    return thing == Thing::boulder || thing == Thing::diamond;
  };
  for (int y = 1; y < state.cells.height() - 1; ++y) {
    for (int x = 1; x < state.cells.width() - 1; ++x) {
      const std::array<Point, 5> neighbours{
          {{x - 1, y}, {x + 1, y}, {x - 1, y - 1}, {x, y - 1}, {x + 1, y - 1}}};
      const Point at{x, y};
      if (state.cells[at] == Cell::dirt && std::ranges::none_of(neighbours, is_loose)) {
        state.cells[at] = Cell::space;
      }
    }
  }
  return rules::hash_of(state);
}

// Searches the ways of playing, at up to two moves a tick, in which `idea` never happens.
bool can_be_won_without(const Cave& cave, Idea idea) {
  constexpr Steps pace = 6;
  std::deque<rules::State> open{rules::start(cave)};
  std::unordered_set<std::uint64_t> seen;
  for (; !open.empty(); open.pop_front()) {
    for (const Direction way :
         {Direction::none, Direction::left, Direction::up, Direction::right, Direction::down}) {
      rules::State state = open.front();
      Events events;
      for (Steps step = 1; step <= pace; ++step) {
        rules::advance(state, {step == pace ? way : Direction::none}, events);
      }
      state.steps = 0;
      if (std::ranges::any_of(events, [&](const Event& event) { return idea(event, state); })) {
        continue;
      }
      if (state.outcome == Outcome::won) {
        return true;
      }
      if (state.outcome == Outcome::playing && seen.insert(likeness_of(state)).second) {
        open.push_back(state);
      }
    }
  }
  return false;
}

TEST(Lessons, EachHasALineAndAProof) {
  const std::vector<app::Lesson> lessons = app::read_lessons();
  ASSERT_EQ(lessons.size(), app::lesson_count);
  for (const app::Lesson& lesson : lessons) {
    EXPECT_NE(lesson.text, "");
    EXPECT_EQ(solver::check_proof(rules::start(*lesson.numbered.cave.own()), lesson.numbered.proof),
              solver::Flaw::none)
        << lesson.idea;
  }
}

TEST(Lessons, NoneCanBeWonWithoutItsIdea) {
  const std::vector<app::Lesson> lessons = app::read_lessons();
  for (const app::Lesson& lesson : lessons) {
    EXPECT_FALSE(can_be_won_without(*lesson.numbered.cave.own(), ideas[lesson.numbered.number - 1]))
        << lesson.idea;
  }
  EXPECT_TRUE(can_be_won_without(*lessons[1].numbered.cave.own(), ideas.back()));
}

TEST(Lessons, FollowOneAnotherAndLeadIntoTheModes) {
  MemoryPlatform platform;
  Player player(platform);
  player.choose({"rockfall", "learn"});
  for (const app::Lesson& lesson : app::read_lessons()) {
    EXPECT_THAT(platform.announced, testing::HasSubstr(lesson.text));
    player.perform(lesson.numbered.proof);
    ASSERT_EQ(player["outcome"], "won") << lesson.idea;
    player.tap("Enter");
  }
  EXPECT_EQ(player["screen"], "complete");
  EXPECT_EQ(player["best"]["dash"], 0);
  player.tap("Enter");
  EXPECT_EQ(player["mode"], "rockfall");
}

TEST(Lessons, OnlyThoseThatAreNeededAreOffered) {
  MemoryPlatform platform;
  Player player(platform);
  player.choose({"dash", "learn"});
  EXPECT_EQ(player["cave"], 1);
  player.app.open_link("dash/1");
  player.perform(generator::generate({Mode::dash, 1}).proof);
  player.tap("Escape");
  player.choose({"leave", "dash"});
  EXPECT_FALSE(player.sees("lessons first"));
  player.choose({"back", "rockfall", "learn"});
  EXPECT_EQ(player["cave"], 6) << "The lessons on falling diamonds and fireflies.";
}

TEST(Lessons, ThinkingBesideAFireflyUsesUpNoClock) {
  MemoryPlatform platform;
  Player player(platform);
  player.choose({"rockfall", "lessons", "lesson-7"});
  player.tap("Space");
  for (int tenth = 0; tenth < 10'100; ++tenth) {
    player.app.advance(milliseconds(100));
  }
  EXPECT_EQ(player["outcome"], "playing");
  EXPECT_GT(player["seconds"], 980);
  const auto map = player["map"];
  player.wait(20);
  EXPECT_NE(player["map"], map) << "The firefly must keep flying.";
}

TEST(Lessons, FailingAndHelpCostNothing) {
  MemoryPlatform platform;
  Player player(platform);
  player.choose({"rockfall", "lessons", "lesson-1"});
  for (int attempt = 0; attempt <= play::starting_lives; ++attempt) {
    player.tap("Space");
    player.wait(1);
    player.tap("KeyR");
  }
  player.tap("KeyH");
  player.wait(10);
  EXPECT_EQ(player["screen"], "playing");
  EXPECT_EQ(player["hint"]["verdict"], "proven");
  EXPECT_EQ(player["assisted"], false);
}

TEST(Lessons, SkippingIsRememberedAndTheyCanBePlayedAgain) {
  MemoryPlatform platform;
  Player player(platform);
  player.choose({"rockfall", "lessons", "lesson-1"});
  player.tap("Escape");
  player.choose({"stuck", "skip"});
  EXPECT_EQ(player["cave"], 2);
  player.tap("Escape");
  player.choose({"stuck", "skip-all"});

  Player later(platform);
  later.choose({"rockfall", "lessons"});
  EXPECT_EQ(
      std::ranges::count(later.app.menu()->controls, std::string("Done"), &app::Control::note),
      app::lesson_count);
  later.choose({"lesson-5"});
  EXPECT_EQ(later["mode"], "lessons");
  EXPECT_EQ(later["cave"], 5);
}

}  // namespace
}  // namespace rockfall::test
