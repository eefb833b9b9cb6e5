// The live verdict, and the wins that are kept with a cave.
#include "editor/judge.hpp"

#include "editor/drafts.hpp"
#include "editor/replays.hpp"
#include "format/moves.hpp"
#include "play/game.hpp"
#include "support/bounded.hpp"

namespace rockfall::editor {
namespace {

Finding finding_for(const Draft& draft, solver::Nodes slice = 1'000) {
  Judge judge;
  judge.consider(draft);
  EXPECT_TRUE(test::finishes_within(100'000, [&] { return judge.work(slice); }));
  return judge.finding();
}

std::vector<KeptWin> wins_of(const Draft& draft) {
  return kept_wins(draft.entry(0), draft.level());
}

void keep_proof(Draft& draft, const Moves& moves) {
  const int level = draft.level();
  Section root = draft.tree();
  add_proof(find_cave(root, 0).cave(), draft.entry(0), level, moves);
  draft = *Draft::open(format::write_tree(root));
  draft.set_level(level);
}

TEST(Judge, EveryNewCaveIsProvenAtItsFirstVerdict) {
  const auto first_verdict = [](const Draft& draft) {
    Judge judge;
    judge.consider(draft);
    EXPECT_TRUE(test::finishes_within(
        1'000, [&] { return judge.work(100) || judge.finding().verdict != Verdict::thinking; }));
    return judge.finding().verdict;
  };
  for (const Ruleset ruleset : {Ruleset::rockfall, Ruleset::dash, Ruleset::classic}) {
    EXPECT_EQ(first_verdict(Draft::blank(ruleset)), Verdict::proven);
    Draft converted = Draft::blank(Ruleset::dash);
    converted.set_ruleset(ruleset);
    EXPECT_EQ(first_verdict(converted), Verdict::proven);
    for (const char* cave : {"Size=8 6", "Size=3 1", "Size=200 200"}) {
      Draft draft = *Draft::open(std::string("[game]\nEngine=BD1\nDiamondsRequired=9\n[cave]\n") +
                                 cave + "\n[/cave]\n[/game]");
      draft.add_cave(ruleset);
      EXPECT_EQ(first_verdict(draft), Verdict::proven) << cave;
    }
  }
}

TEST(Judge, SaysWhyACaveCannotBeWon) {
  const auto reason = [](const std::string& row, int quota) {
    return finding_for(draft_of(Ruleset::dash, {row}, quota)).reason;
  };
  EXPECT_EQ(reason("...X", 0), "There is no miner.");
  EXPECT_EQ(reason("P...", 0), "There is no exit.");
  EXPECT_EQ(reason("P.WX", 0), "The exit is sealed off.");
  EXPECT_EQ(reason("Pd.X", 2), "Too few diamonds: the cave has 1 and the quota is 2.");
  EXPECT_EQ(reason("dWPX", 1), "Too few diamonds are within reach: the quota is 1.");
}

TEST(Judge, RoundsAWinsTimeUpSoThatItCanServeAsAGoal) {
  const auto reason = [](int moves) {
    const std::string row = "P" + std::string(moves - 1, '.') + "X";
    return finding_for(draft_of(Ruleset::dash, {row}, 0)).reason;
  };
  // A proof makes five moves a second.
  EXPECT_EQ(reason(5), "It can be won in 5 moves and 1 second.");
  EXPECT_EQ(reason(6), "It can be won in 6 moves and 2 seconds.");
}

TEST(Judge, OneEditMakesALostCaveProven) {
  Draft draft = draft_of(Ruleset::rockfall, {"PdWX"}, 1);
  Judge judge;
  judge.consider(draft);
  judge.work(1'000);
  EXPECT_EQ(judge.finding().verdict, Verdict::lost);
  dab(draft, {2, 0}, Brush::dirt);
  judge.consider(draft);
  EXPECT_FALSE(judge.work(1));
  EXPECT_EQ(judge.finding().verdict, Verdict::thinking);
  judge.work(10'000);
  EXPECT_EQ(judge.finding().verdict, Verdict::proven);
  EXPECT_EQ(judge.finding().route, (std::vector<Point>{{0, 0}, {1, 0}, {2, 0}, {3, 0}}));
  EXPECT_EQ(finding_for(draft, 1).moves, judge.finding().moves);
}

TEST(Judge, ItsSuggestionsMakeAProvenCave) {
  for (const int quota : {0, 9}) {
    Draft draft = draft_of(Ruleset::dash, {"X..P.ddddd"}, quota);
    const Finding finding = finding_for(draft);
    ASSERT_TRUE(finding.suggestion);
    EXPECT_EQ(finding.suggestion->quota, 4);
    draft.set_field("DiamondsRequired", std::to_string(finding.suggestion->quota));
    draft.set_field("CaveTime", std::to_string(finding.suggestion->seconds));
    EXPECT_EQ(finding_for(draft).verdict, Verdict::proven);
  }
}

TEST(Judge, SuggestsAClockForACaveThatHasNoDiamonds) {
  Draft draft = draft_of(Ruleset::dash, {"P" + std::string(20, '.') + "X"});
  draft.set_field("CaveTime", "1");
  const Finding finding = finding_for(draft);
  EXPECT_EQ(finding.verdict, Verdict::lost);
  ASSERT_TRUE(finding.suggestion);
  EXPECT_GT(finding.suggestion->seconds, 1);
}

TEST(Judge, SaysWhyADashCaveWithAFireflyHasNoProof) {
  const Finding finding = finding_for(draft_of(Ruleset::dash, {"P.XWQ"}));
  EXPECT_EQ(finding.verdict, Verdict::fast);
  EXPECT_TRUE(finding.reason.starts_with("Dash has no proof while a firefly lives"));
}

TEST(Judge, TheSolversWinIsNeverTakenForTheAuthors) {
  Draft draft = draft_of(Ruleset::dash, {"P.XWQ"});
  const Moves moves = *format::read_moves(".20 r .20 r");
  keep_proof(draft, moves);
  EXPECT_NE(draft.text().find("RecordedWith=Rockfall solver"), std::string::npos);
  EXPECT_EQ(finding_for(reopened(draft)).verdict, Verdict::fast);
  draft.keep_win(*draft.cave(0), moves);
  EXPECT_EQ(finding_for(reopened(draft)).verdict, Verdict::won_by_author);
}

TEST(Judge, AProofIsKeptOnceAndBesideTheAuthorsWin) {
  Draft draft = draft_of(Ruleset::dash, {"P.X"});
  draft.keep_win(*draft.cave(0), *format::read_moves("r2"));
  keep_proof(draft, *format::read_moves(".30 r .30 r"));
  const Moves proof = *format::read_moves(".20 r .20 r");
  keep_proof(draft, proof);
  keep_proof(draft, *format::read_moves("r2"));
  EXPECT_EQ(wins_of(draft).size(), 2U);
  EXPECT_EQ(finding_for(draft).moves, proof);
}

TEST(Judge, AKeptProofIsTheCavesReplay) {
  Draft draft = draft_of(Ruleset::dash, {"Pd.X"}, 1);
  const Finding proof = finding_for(draft);
  keep_proof(draft, proof.moves);
  EXPECT_EQ(wins_of(reopened(draft)).at(0).moves, proof.moves);
  EXPECT_EQ(finding_for(draft).verdict, Verdict::proven);
  dab(draft, {2, 0}, Brush::steel);
  EXPECT_EQ(finding_for(draft).verdict, Verdict::lost);
}

// One row of cells, in a border of steel.
Draft classic_corridor(const std::string& row, int quota = 1) {
  const std::string steel(row.size() + 2, 'W');
  return draft_of(Ruleset::classic, {steel, "W" + row + "W", steel}, quota);
}

TEST(Judge, ProvesAClassicCaveAndTracesItsRoute) {
  const Draft draft = classic_corridor("Pd.X");
  const Finding finding = finding_for(draft);
  EXPECT_EQ(finding.verdict, Verdict::proven);
  EXPECT_TRUE(finding.reason.starts_with("Level 1: It can be won in 3 moves")) << finding.reason;
  EXPECT_EQ(finding.route, (std::vector<Point>{{1, 1}, {2, 1}, {3, 1}, {4, 1}}));
  EXPECT_EQ(play::replay(*draft.cave(0), finding.moves).status().outcome, Outcome::won);
  EXPECT_EQ(finding_for(draft, 1).moves, finding.moves);
}

TEST(Judge, ARouteIsInPlacesOfTheMapEvenIfOnlyAPartIsShown) {
  Draft draft = classic_corridor("..PdX");
  draft.set_field("Window", "2 0 6 2");
  ASSERT_EQ(draft.view_of({}).status.origin, (Point{2, 0}));
  EXPECT_EQ(finding_for(draft).route, (std::vector<Point>{{3, 1}, {4, 1}, {5, 1}}));
}

TEST(Judge, TimeThatTheMinerGainsDoesNotShortenTheSuggestedClock) {
  const auto clock_for = [](const std::string& first_cell) {
    const Draft draft = classic_corridor("P" + first_cell + std::string(60, '.') + "dX");
    return finding_for(draft).suggestion.value_or(Suggestion{}).seconds;
  };
  EXPECT_GT(clock_for("."), 30);
  EXPECT_EQ(clock_for("t"), clock_for("."));
}

TEST(Judge, SaysWhyAClassicCaveCannotBeWon) {
  const auto reason = [](const std::string& row, int quota) {
    const Finding finding = finding_for(classic_corridor(row, quota));
    EXPECT_EQ(finding.verdict, Verdict::lost) << row;
    return finding.reason;
  };
  EXPECT_EQ(reason(".d.X", 1), "Level 1: There is no miner.");
  EXPECT_EQ(reason("Pd..", 1), "Level 1: There is no exit.");
  EXPECT_EQ(reason("PdWX", 1), "Level 1: The exit is sealed off.");
  EXPECT_EQ(reason("P..X", 0), "Level 1: Too few diamonds are within reach.");
  EXPECT_EQ(reason("Pd.X", 2), "Level 1: Too few diamonds: the cave has 1 and the quota is 2.");
}

TEST(Judge, TheVerdictIsForTheLevelInView) {
  Draft draft = classic_corridor("Pd.X");
  draft.set_level(3);
  draft.edit_one_level(true);
  draft.set_field("DiamondsRequired", "2");
  Judge judge;
  const auto verdict_at = [&](int level) {
    draft.set_level(level);
    judge.consider(draft);
    EXPECT_TRUE(test::finishes_within(1'000, [&] { return judge.work(1'000); }));
    EXPECT_TRUE(judge.finding().reason.starts_with("Level " + std::to_string(level)));
    return judge.finding().verdict;
  };
  EXPECT_EQ(verdict_at(2), Verdict::proven);
  EXPECT_EQ(verdict_at(3), Verdict::lost);
  EXPECT_EQ(verdict_at(4), Verdict::proven);
}

TEST(Judge, TheSolversClassicWinIsKeptForItsLevelAndIsNotTheAuthors) {
  Draft draft = classic_corridor("Pd.X");
  draft.set_field("FrameTime", "60");
  draft.set_level(2);
  const Finding finding = finding_for(draft);
  EXPECT_EQ(finding.verdict, Verdict::fast);
  EXPECT_TRUE(finding.reason.starts_with("Level 2: The cave runs too fast for a proof"));
  keep_proof(draft, finding.moves);
  EXPECT_NE(draft.text().find("Success=true"), std::string::npos);
  ASSERT_EQ(wins_of(draft).size(), 1U);
  EXPECT_EQ(finding_for(draft).verdict, Verdict::fast);
  draft.set_level(1);
  EXPECT_TRUE(wins_of(draft).empty());
}

// The cave is too fast for a proof, which would take the place of the author's win.
TEST(Judge, AnAuthorsWinLastsUntilAnEditSpoilsIt) {
  Draft draft = classic_corridor("Pd.X");
  draft.set_field("FrameTime", "60");
  draft.keep_win(*draft.cave(0), *format::read_moves(".30 r"));
  EXPECT_EQ(finding_for(draft).verdict, Verdict::fast);
  draft.keep_win(*draft.cave(0), *format::read_moves(".40 r5"));
  draft.keep_win(*draft.cave(0), *format::read_moves(".30 r5"));
  EXPECT_EQ(wins_of(draft).size(), 1U);
  draft.set_field("Name", "Renamed");
  EXPECT_EQ(finding_for(reopened(draft)).verdict, Verdict::won_by_author);
  dab(draft, {3, 1}, Brush::steel);
  EXPECT_EQ(finding_for(reopened(draft)).verdict, Verdict::lost);
  draft.undo();
  EXPECT_EQ(finding_for(draft).verdict, Verdict::won_by_author);
  draft.set_level(2);
  EXPECT_EQ(finding_for(draft).verdict, Verdict::fast);
}

// The solver of our own rules does not search a cave as wide as this.
TEST(Judge, ASpoiltWinIsOutOfDateIfTheSearchCannotTell) {
  Draft draft = draft_of(Ruleset::dash, {"P.X" + std::string(70, '.')});
  EXPECT_EQ(finding_for(draft).verdict, Verdict::unknown);
  draft.keep_win(*draft.cave(0), *format::read_moves("r2"));
  EXPECT_EQ(finding_for(draft).verdict, Verdict::won_by_author);
  draft.set_map(classic::elements_of_map({"P..X" + std::string(69, '.')}));
  EXPECT_EQ(finding_for(draft).verdict, Verdict::out_of_date);
}

}  // namespace
}  // namespace rockfall::editor
