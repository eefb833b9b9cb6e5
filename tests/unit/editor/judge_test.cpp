// The live verdict, and the wins that are kept as evidence.
#include "editor/judge.hpp"

#include "editor/drafts.hpp"
#include "format/moves.hpp"

namespace rockfall::editor {
namespace {

Finding finding_for(const Draft& draft, solver::Nodes slice = 1'000) {
  Judge judge;
  judge.consider(draft);
  while (!judge.work(slice)) {
  }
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
    EXPECT_EQ(finding.quota, 4);
    draft.set_field("DiamondsRequired", std::to_string(finding.quota));
    draft.set_field("CaveTime", std::to_string(finding.seconds));
    EXPECT_EQ(finding_for(draft).verdict, Verdict::proven);
  }
}

TEST(Judge, AKeptProofIsTheCavesReplay) {
  Draft draft = draft_of(Ruleset::dash, {"Pd.X"}, 1);
  const Finding proof = finding_for(draft);
  draft.keep_win(proof.cave, proof.moves);
  EXPECT_EQ(reopened(draft).evidence().moves, proof.moves);
  EXPECT_EQ(finding_for(draft).verdict, Verdict::proven);
  dab(draft, {2, 0}, Brush::steel);
  EXPECT_EQ(draft.evidence().state, Evidence::State::out_of_date);
  EXPECT_EQ(finding_for(draft).verdict, Verdict::lost);
}

TEST(Judge, AnAuthorsWinLastsUntilAnEditSpoilsIt) {
  Draft draft = draft_of(Ruleset::classic, {"WWWWWW", "WPd.XW", "WWWWWW"}, 1);
  draft.keep_win(*draft.cave(0), *format::read_moves(".30 r"));
  EXPECT_EQ(finding_for(draft).verdict, Verdict::untested);
  draft.keep_win(*draft.cave(0), *format::read_moves(".40 r5"));
  draft.keep_win(*draft.cave(0), *format::read_moves(".30 r5"));
  EXPECT_EQ(draft.claims().size(), 1U);
  draft.set_field("Name", "Renamed");
  EXPECT_EQ(finding_for(reopened(draft)).verdict, Verdict::won_by_author);
  draft.set_field("CaveTime", "1");
  draft.set_field("FrameTime", "900");
  EXPECT_EQ(finding_for(reopened(draft)).verdict, Verdict::out_of_date);
  draft.undo();
  draft.undo();
  EXPECT_EQ(draft.evidence().state, Evidence::State::current);
  draft.set_level(2);
  EXPECT_EQ(finding_for(draft).verdict, Verdict::untested);
}

}  // namespace
}  // namespace rockfall::editor
