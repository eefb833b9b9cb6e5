// The file that an author hands out, and the goals that are suggested for it.
#include "editor/finished_file.hpp"

#include <fstream>
#include <sstream>

#include "editor/drafts.hpp"
#include "editor/replays.hpp"
#include "format/moves.hpp"
#include "format/set_info.hpp"
#include "play/game.hpp"
#include "support/bounded.hpp"

namespace rockfall::editor {
namespace {

FinishedFile finished(const Draft& draft) {
  SetJudge judge;
  return finished_file(draft, judge);
}

// A cave from elsewhere, with a replay by someone else.
Draft with_replay(const std::string& moves) {
  return *Draft::open(
      "[cave]\nName=Lane\nSize=7 4\nDiamondsRequired=1\n[map]\nWWWWWWW\nWPd..XW\nW.....W\nWWWWWWW\n"
      "[/map]\n[replay]\nPlayer=A friend\nScore=1\nSuccess=true\nCheckSum=77\nMovements=" +
      moves + "\n[/replay]\n[/cave]\n");
}

TEST(FinishedFile, ASpoiltReplayIsKeptButNoLongerClaimsAWin) {
  Draft draft = with_replay(".30 r4");
  draft.keep_win(*draft.cave(0), *format::read_moves(".31 r4"));
  draft = *Draft::open(finished(draft).text);
  ASSERT_TRUE(has(draft.text(), "Rockfall editor"));
  draft.paint(line_on(draft, {4, 1}, {4, 2}, Brush::steel));

  // What has changed is remembered across a restart.
  const FinishedFile file = finished(reopened(draft));
  EXPECT_FALSE(has(file.text, "Success=true")) << file.text;
  EXPECT_TRUE(has(file.text, "Player=A friend"));
  EXPECT_FALSE(has(file.text, ";"));
  EXPECT_EQ(file.spoilt, 2);
  EXPECT_EQ(file.warnings, Rows{"\"Lane\" cannot be won. Level 1: The exit is sealed off."});
}

TEST(FinishedFile, TheSolversSpoiltProofGoesWithoutAWord) {
  Draft draft = *Draft::open(finished(draft_of(Ruleset::dash, {"P..X"})).text);
  ASSERT_TRUE(has(draft.text(), "[replay]"));
  dab(draft, {2, 0}, Brush::steel);
  const FinishedFile file = finished(draft);
  EXPECT_FALSE(has(file.text, "[replay]"));
  EXPECT_EQ(file.spoilt, 0);
}

TEST(FinishedFile, OtherRulesSpoilTheSolversProofToo) {
  Draft draft = *Draft::open(finished(draft_of(Ruleset::dash, {"WWWWW", "WPdXW", "WWWWW"})).text);
  draft.set_ruleset(Ruleset::classic);
  draft.set_field("DiamondsRequired", "2");
  ASSERT_TRUE(has(draft.text(), "[replay]"));
  EXPECT_FALSE(has(finished(draft).text, "[replay]"));
}

TEST(FinishedFile, WarnsOfALevelThatIsNotInViewAndOfAGoalAtTheOneThatIs) {
  Draft draft = draft_of(Ruleset::classic, {"WWWWWW", "WPddXW", "WWWWWW"}, 1);
  draft.set_field("GoalDiamonds", "2");
  draft = *Draft::open(finished(draft).text);
  draft.set_level(3);
  draft.edit_one_level(true);
  dab(draft, {2, 1}, Brush::dirt);
  EXPECT_EQ(finished(draft).warnings,
            Rows{"No known win meets the diamond goal of \"New cave\" at level 3."});
  dab(draft, {3, 1}, Brush::steel);
  draft.set_level(1);
  EXPECT_EQ(finished(draft).warnings, Rows{"\"New cave\" cannot be won at level 3."});
}

TEST(FinishedFile, AWinThatAnEditLeavesAloneStaysAWin) {
  Draft draft = with_replay(".30 r4");
  dab(draft, {4, 2}, Brush::steel);
  const FinishedFile file = finished(draft);
  EXPECT_FALSE(has(file.text, "Success=false"));
  EXPECT_FALSE(has(file.text, "CheckSum"));
  EXPECT_EQ(file.spoilt, 0);
  EXPECT_EQ(file.warnings, Rows{});
}

TEST(FinishedFile, TheReplaysOfACaveThatWasNotChangedAreLeftAsTheyCame) {
  Draft draft = with_replay(".30 l");
  draft.set_field("Name", "Renamed");
  EXPECT_TRUE(has(finished(draft).text, "Score=1\nSuccess=true\nCheckSum=77\n"));
}

TEST(FinishedFile, TheCampaignComesOutAsItWentIn) {
  std::ostringstream bytes;
  bytes << std::ifstream("../caves/campaign.bd", std::ios::binary).rdbuf();
  const FinishedFile file = finished(*Draft::open(bytes.str()));
  EXPECT_TRUE(file.text == bytes.str());
  EXPECT_EQ(file.warnings, Rows{});
}

TEST(FinishedFile, WarnsOfAGoalThatNoWinMeets) {
  Draft draft = draft_of(Ruleset::dash, {"dWPd.X"}, 1);
  draft.set_field("GoalDiamonds", "1");
  draft.set_field("GoalTime", "5");
  EXPECT_EQ(finished(draft).warnings, Rows{});
  draft.set_field("GoalDiamonds", "2");
  EXPECT_EQ(finished(draft).warnings, Rows{"No known win meets the diamond goal of \"New cave\"."});
}

TEST(Goals, AreTheDiamondsWithinReachAndHaveProofsThatAreKept) {
  for (const Ruleset ruleset : {Ruleset::dash, Ruleset::classic}) {
    Draft draft = draft_of(ruleset, {"WWWWWWWWWWWW", "WdWdd...PdXW", "WWWWWWWWWWWW"}, 1);
    Judge judge;
    judge.consider(draft);
    judge.hurry();
    GoalSearch search(*draft.cave(0), judge.finding().moves);
    ASSERT_TRUE(test::finishes_within(1'000, [&] { return search.run(1'000); }));
    draft.set_goals(search.found());

    const Goals goals = format::read_cave_info(draft.entry(0)).goals;
    EXPECT_EQ(goals.diamonds, 3);
    // Two moves win, but a classic cave's miner takes over three seconds to appear.
    EXPECT_EQ(goals.seconds, ruleset == Ruleset::dash ? 3 : 9);
    EXPECT_EQ(finished(draft).warnings, Rows{});
    const std::vector<KeptWin> wins = kept_wins(draft.entry(0), 1);
    ASSERT_EQ(wins.size(), 2U);
    for (const KeptWin& win : wins) {
      EXPECT_EQ(play::Game(win.cave).check(win.moves)->finish().verdict, solver::Verdict::proven);
    }
  }
}

TEST(SetJudge, AVerdictGoesWithItsCaveAndEndsWithAnEdit) {
  Draft draft = draft_of(Ruleset::dash, {"PWX"});
  draft.add_cave(Ruleset::dash);
  SetJudge judge;
  const std::array both{0, 1};
  ASSERT_TRUE(test::finishes_within(1'000, [&] { return !judge.work(draft, both, 1'000); }));
  draft.move_cave(-1);
  EXPECT_EQ(judge.find(draft, 0)->verdict, Verdict::proven);
  EXPECT_EQ(judge.find(draft, 1)->verdict, Verdict::lost);
  dab(draft, {5, 5}, Brush::wall);
  EXPECT_EQ(judge.find(draft, 0), nullptr);
}

}  // namespace
}  // namespace rockfall::editor
