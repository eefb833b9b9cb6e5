// The live verdict, and the wins that are kept with a cave.
#include "editor/judge.hpp"

#include "editor/drafts.hpp"
#include "format/moves.hpp"
#include "support/bounded.hpp"

namespace rockfall::editor {
namespace {

Finding finding_for(const Draft& draft, solver::Nodes slice = 1'000) {
  Judge judge;
  judge.consider(draft);
  EXPECT_TRUE(test::finishes_within(100'000, [&] { return judge.work(slice); }));
  return judge.finding();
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
  draft.keep_proof(moves);
  EXPECT_NE(draft.text().find("RecordedWith=Rockfall solver"), std::string::npos);
  EXPECT_EQ(finding_for(reopened(draft)).verdict, Verdict::fast);
  draft.keep_win(*draft.cave(0), moves);
  EXPECT_EQ(finding_for(reopened(draft)).verdict, Verdict::won_by_author);
}

TEST(Judge, AProofIsKeptOnceAndBesideTheAuthorsWin) {
  Draft draft = draft_of(Ruleset::dash, {"P.X"});
  draft.keep_win(*draft.cave(0), *format::read_moves("r2"));
  draft.keep_proof(*format::read_moves(".30 r .30 r"));
  const Moves proof = *format::read_moves(".20 r .20 r");
  draft.keep_proof(proof);
  draft.keep_proof(*format::read_moves("r2"));
  EXPECT_EQ(draft.kept_wins().size(), 2U);
  EXPECT_EQ(finding_for(draft).moves, proof);
}

TEST(Judge, AKeptProofIsTheCavesReplay) {
  Draft draft = draft_of(Ruleset::dash, {"Pd.X"}, 1);
  const Finding proof = finding_for(draft);
  draft.keep_proof(proof.moves);
  EXPECT_EQ(reopened(draft).kept_wins().at(0).moves, proof.moves);
  EXPECT_EQ(finding_for(draft).verdict, Verdict::proven);
  dab(draft, {2, 0}, Brush::steel);
  EXPECT_EQ(finding_for(draft).verdict, Verdict::lost);
}

TEST(Judge, AnAuthorsWinLastsUntilAnEditSpoilsIt) {
  Draft draft = draft_of(Ruleset::classic, {"WWWWWW", "WPd.XW", "WWWWWW"}, 1);
  draft.keep_win(*draft.cave(0), *format::read_moves(".30 r"));
  EXPECT_EQ(finding_for(draft).verdict, Verdict::unknown);
  draft.keep_win(*draft.cave(0), *format::read_moves(".40 r5"));
  draft.keep_win(*draft.cave(0), *format::read_moves(".30 r5"));
  EXPECT_EQ(draft.kept_wins().size(), 1U);
  draft.set_field("Name", "Renamed");
  EXPECT_EQ(finding_for(reopened(draft)).verdict, Verdict::won_by_author);
  draft.set_field("CaveTime", "1");
  draft.set_field("FrameTime", "900");
  EXPECT_EQ(finding_for(reopened(draft)).verdict, Verdict::out_of_date);
  draft.undo();
  draft.undo();
  EXPECT_EQ(finding_for(draft).verdict, Verdict::won_by_author);
  draft.set_level(2);
  EXPECT_EQ(finding_for(draft).verdict, Verdict::unknown);
}

}  // namespace
}  // namespace rockfall::editor
