// Editing a file: what changes, what does not, and undoing it.
#include <algorithm>

#include "base/random.hpp"
#include "cave/limits.hpp"
#include "editor/drafts.hpp"

namespace rockfall::editor {
namespace {

TEST(Draft, PaintingADrawnCaveOnlyAddsCommandsAndKeepsItsLevels) {
  const Draft before = *Draft::open(drawn_set);
  ASSERT_EQ(before.text(), drawn_set);
  ASSERT_NE(sheet_at(before, 1), sheet_at(before, 3));
  const auto stroke = [](const Sheet& sheet) {
    return draw_line(sheet, {2, 3}, {9, 3}, Brush::acid);
  };
  Draft draft = before;
  EXPECT_TRUE(draft.paint(line_on(draft, {2, 3}, {9, 3}, Brush::acid)));
  for (int level = 1; level <= classic::levels; ++level) {
    EXPECT_EQ(sheet_at(draft, level), stroke(sheet_at(before, level)));
  }
  std::string expected = drawn_set;
  EXPECT_EQ(draft.text(), expected.insert(expected.find("[/objects]"), "Line=2 3 9 3 ACID\n"));
}

TEST(Draft, AStrokeNeedsOnlyOneStartGrid) {
  Draft draft = *Draft::open(drawn_set);
  const Alteration after = line_on(draft, {2, 3}, {9, 3}, Brush::acid);
  Draft painted = draft;
  painted.paint(after);
  // Once the grid that follows the stroke has been built, no step of the stroke builds another.
  const play::Game* built = &draft.start_of(*painted.cave(0));
  const Draft keeps_it_alive = draft;
  draft.paint(after);
  EXPECT_EQ(&draft.start_of(*draft.cave(0)), built);
  EXPECT_NE(keeps_it_alive.sheet(), draft.sheet());
}

TEST(Draft, ResizingADrawnCaveFlattensIt) {
  Draft draft = *Draft::open(drawn_set);
  const Sheet larger = resized(draft.sheet(), {14, 9}).sheet;
  EXPECT_TRUE(draft.is_drawn());
  draft.set_map(larger);
  EXPECT_EQ(sheet_at(draft, 4), larger);
  EXPECT_FALSE(draft.is_drawn());
}

TEST(Draft, EveryBrushGetsASymbolThatChangesNoOtherCave) {
  Draft draft = *Draft::open(drawn_set);
  const std::string refusal = draft.cave(1).error().message;
  const std::span<const Brush> palette = classic_groups().front().brushes;
  Sheet sheet({static_cast<int>(palette.size()), 1});
  std::ranges::copy(palette, sheet.values().begin());
  draft.set_map(sheet);
  EXPECT_EQ(reopened(draft).sheet(), sheet);
  EXPECT_EQ(draft.cave(1).error().message, refusal);
  EXPECT_TRUE(refusal.starts_with("this cave has no gravity")) << refusal;
  // The other cave uses these two symbols, which must stay without a meaning.
  EXPECT_EQ(draft.text().find("\nA="), std::string::npos);
  EXPECT_EQ(draft.text().find("\nt="), std::string::npos);
  Draft fresh = Draft::blank(Ruleset::classic);
  fresh.set_map(sheet);
  EXPECT_EQ(reopened(fresh).sheet(), sheet);
}

TEST(Draft, ACaveThatCannotBePlayedCanBeNamedButNotPainted) {
  Draft draft = *Draft::open(drawn_set, 1);
  EXPECT_EQ(draft.sheet(), Sheet{});
  draft.set_map(classic::elements_of_map({"PX"}));
  draft.paint({classic::elements_of_map({"PX"})});
  draft.set_ruleset(Ruleset::dash);
  EXPECT_FALSE(draft.can_undo());
  draft.set_field("Name", "Ghosts");
  EXPECT_EQ(draft.name_of(1), "Ghosts");
}

TEST(Draft, OurRulesHaveOneMinerOrNone) {
  Draft draft = draft_of(Ruleset::dash, {"P..X"});
  dab(draft, {2, 0}, Brush::entrance);
  EXPECT_EQ(rows_of(draft.sheet()), Rows{"..PX"});
  dab(draft, {2, 0}, Brush::space);
  EXPECT_EQ(rows_of(reopened(draft).sheet()), Rows{".. X"});
  EXPECT_FALSE(draft.cave(0));
}

TEST(Draft, ChangingTheRulesKeepsTheNearestCave) {
  Draft draft = draft_of(Ruleset::classic, {"PbMddHaP"}, -1);
  draft.set_field("Rules", "Dash");
  EXPECT_EQ(rows_of(draft.sheet()), Rows{"PowddX.."});
  EXPECT_EQ(draft.cave(0)->own()->quota, 1);
  draft.set_ruleset(Ruleset::classic);
  EXPECT_TRUE(draft.cave(0)->classic()->map);
  EXPECT_EQ(rows_of(draft.sheet()), Rows{"PowddX.."});
}

TEST(Draft, ACaveThatBecomesClassicScoresAndDoesNotAskForEveryDiamond) {
  Draft draft = draft_of(Ruleset::dash, {"PdXWd"});
  draft.set_ruleset(Ruleset::classic);
  const classic::Scoring scoring = draft.cave(0)->classic()->settings.scoring;
  EXPECT_EQ(scoring.quota, 1);
  EXPECT_EQ(scoring.diamond_value, 10);
  draft.set_ruleset(Ruleset::dash);
  EXPECT_EQ(draft.text().find("DiamondValue"), std::string::npos);
}

TEST(Draft, KnowsWhatOurOwnRulesWouldLose) {
  Draft draft = draft_of(Ruleset::classic, {"Pd.X"});
  EXPECT_FALSE(draft.needs_classic_rules());
  dab(draft, {2, 0}, Brush::amoeba);
  EXPECT_TRUE(draft.needs_classic_rules());
  draft.undo();
  draft.set_level(2);
  draft.edit_one_level(true);
  draft.set_field("CaveTime", "5");
  EXPECT_TRUE(draft.needs_classic_rules());
}

TEST(Draft, HasAsManyLevelsAsItsFileSays) {
  EXPECT_EQ(Draft::blank(Ruleset::dash).level_count(), 1);
  EXPECT_EQ(Draft::blank(Ruleset::classic).level_count(), 1);
  EXPECT_EQ(Draft::open("[cave]\n[/cave]")->level_count(), classic::levels);
  EXPECT_EQ(Draft::open("[game]\nLevels=2\n[cave]\n[/cave]\n[/game]")->level_count(), 2);
}

TEST(Draft, NamesALineThatIsIgnoredAndAddsNoneItself) {
  for (const Ruleset first : {Ruleset::dash, Ruleset::classic}) {
    Draft draft = draft_of(first, {"WWWWW", "WPdXW", "WWWWW"}, 1);
    EXPECT_EQ(draft.problems(), Rows{});
    draft.set_ruleset(Ruleset::rockfall);
    EXPECT_EQ(draft.problems(), Rows{});

    std::string text = draft.text();
    const Rows problems = Draft::open(text.insert(text.find("Name="), "Quota 3\n"))->problems();
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_NE(problems.front().find("Quota 3"), std::string::npos) << problems.front();
  }
}

TEST(Draft, SaysWhichLimitAChangeWouldPass) {
  std::string full;
  for (int cave = 0; cave < limits::caves_in_file; ++cave) {
    full += "[cave]\n[/cave]\n";
  }
  Draft draft = *Draft::open(full);
  draft.duplicate_cave();
  EXPECT_EQ(draft.cave_count(), limits::caves_in_file);
  EXPECT_NE(draft.take_refusal().value_or(Error{}).message.find("10,000"), std::string::npos);
  EXPECT_FALSE(draft.take_refusal());
}

TEST(Draft, CavesAreAddedCopiedMovedAndDeleted) {
  Draft draft = *Draft::open(drawn_set);
  draft.duplicate_cave();
  draft.add_cave(Ruleset::rockfall);
  draft.move_cave(-5);
  EXPECT_EQ(draft.current(), 0);
  EXPECT_EQ((Rows{draft.name_of(0), draft.name_of(1), draft.name_of(2), draft.name_of(3)}),
            (Rows{"New cave", "Drawn", "Drawn copy", "Haunted"}));
  EXPECT_NE(draft.text().find("Caves=4"), std::string::npos);
  for (int count = 0; count < 9; ++count) {
    draft.delete_cave();
  }
  EXPECT_EQ(draft.cave_count(), 1);
  EXPECT_FALSE(draft.take_refusal());
  EXPECT_EQ(draft.name_of(0), "Haunted");
}

TEST(Draft, NewCavesAndCopiesHaveNamesOfTheirOwn) {
  Draft draft = Draft::blank(Ruleset::dash);
  draft.add_cave(Ruleset::dash);
  draft.add_cave(Ruleset::dash);
  draft.select(0);
  draft.duplicate_cave();
  draft.duplicate_cave();
  Rows names;
  for (int cave = 0; cave < draft.cave_count(); ++cave) {
    names.push_back(draft.name_of(cave));
  }
  EXPECT_EQ(names,
            (Rows{"New cave", "New cave copy", "New cave copy 2", "New cave 2", "New cave 3"}));
}

TEST(Draft, TheQuotaFollowsTheDiamondsUntilItIsSet) {
  for (const Ruleset ruleset : {Ruleset::dash, Ruleset::classic}) {
    Draft draft = Draft::blank(ruleset);
    const auto quota = [&] { return std::stoi(field_of(draft, "DiamondsRequired").value); };
    const int first = quota();
    draft.paint(line_on(draft, {1, 5}, {18, 5}, Brush::diamond));
    EXPECT_EQ(quota(), first + 18);
    draft = reopened(draft);
    dab(draft, {1, 5}, Brush::dirt);
    EXPECT_EQ(quota(), first + 17);
    // Even the value that it has already is now the author's own.
    draft.set_field("DiamondsRequired", std::to_string(quota()));
    dab(draft, {2, 5}, Brush::dirt);
    EXPECT_EQ(quota(), first + 17);
  }
}

TEST(Draft, AnOpenedCavesQuotaStays) {
  Draft draft = *Draft::open("[cave]\nSize=4 1\nDiamondsRequired=1\n[map]\nPd.X\n[/map]\n[/cave]");
  dab(draft, {2, 0}, Brush::diamond);
  EXPECT_EQ(field_of(draft, "DiamondsRequired").value, "1");
}

TEST(Draft, ASizeIsWrittenWithThePartThatIsShown) {
  Draft draft = *Draft::open("[cave]\nSize=4 3\n[map]\nWWWW\nPd.X\nWWWW\n[/map]\n[/cave]");
  draft.set_field("Width", "55");
  EXPECT_TRUE(has(draft.text(), "\nSize=55 3 0 0 54 2\n"));
  draft.set_field("Window", "0 0 9 2");
  dab(draft, {2, 1}, Brush::wall);
  EXPECT_TRUE(has(draft.text(), "\nSize=55 3 0 0 9 2\n"));
  draft.set_field("Window", "");
  EXPECT_TRUE(has(draft.text(), "\nSize=55 3 0 0 54 2\n"));
  EXPECT_TRUE(has(Draft::blank(Ruleset::dash).text(), "\nSize=20 18 0 0 19 17\n"));
}

TEST(Draft, AStrokeLeavesTheOtherSymbolsOfAMap) {
  Draft draft = *Draft::open(
      "[mapcodes]\n1=SCANN_BOULDER\n[/mapcodes]\n[cave]\nSize=5 1\n[map]\nP1r.X\n[/map]\n[/cave]");
  dab(draft, {3, 0}, Brush::boulder);
  EXPECT_TRUE(has(draft.text(), "\nP1rrX\n")) << draft.text();
}

TEST(History, KeepsTheNewestChangesThatFitAndSplitsNoCharacter) {
  Draft draft = Draft::blank(Ruleset::dash);
  draft.set_field("Story", std::string(500, 'x'));
  draft.set_field("Story", "Пещера");
  draft.set_field("Story", "Пещеры");
  const std::string written = draft.history().written(100);
  EXPECT_TRUE(written.ends_with("\nStory=Пещера\n")) << written;
  draft.set_history(History::read(written));
  EXPECT_TRUE(draft.undo());
  EXPECT_EQ(field_of(draft, "Story").value, "Пещера");
  EXPECT_FALSE(draft.undo());
}

TEST(Draft, JoinedChangesAreOneStep) {
  Draft draft = Draft::blank(Ruleset::dash);
  const std::string first = draft.text();
  draft.set_field("CaveTime", "20");
  draft.set_field("DiamondsRequired", "2");
  draft.join_last_changes();
  const std::string last = draft.text();
  draft.undo();
  EXPECT_EQ(draft.text(), first);
  draft.redo();
  EXPECT_EQ(draft.text(), last);
}

void edit_somehow(Draft& draft, Random& random) {
  const auto any_of = [&](const auto& all) {
    return all[random.below(static_cast<int>(all.size()))];
  };
  const auto ruleset = static_cast<Ruleset>(random.below(3));
  const Point from{random.below(12), random.below(8)};
  const Point to{random.below(12), random.below(8)};
  const Field field = any_of(draft.fields());
  switch (random.below(12)) {
    case 0:
      return draft.add_cave(ruleset);
    case 1:
      return draft.duplicate_cave();
    case 2:
      return draft.delete_cave();
    case 3:
      return draft.move_cave(random.between(-2, 2));
    case 4:
      return draft.set_ruleset(ruleset);
    case 5:
      draft.edit_one_level(random.percent(50));
      draft.set_level(random.between(1, classic::levels));
      return draft.select(random.below(draft.cave_count()));
    case 6:
    case 7:
      return draft.set_field(field.key, field.options.empty() ? std::to_string(from.x)
                                                              : std::string(any_of(field.options)));
    default:
      draft.paint(line_on(draft, from, to, any_of(palette_for(ruleset))));
  }
}

TEST(Draft, AnyEditsAndAsManyUndosGiveTheFirstText) {
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    Draft draft = *Draft::open(drawn_set);
    Rows texts{draft.text()};
    for (int edit = 0; edit < 30; ++edit) {
      edit_somehow(draft, random);
      ASSERT_EQ(reopened(draft).text(), draft.text()) << seed;
      if (draft.text() != texts.back()) {
        texts.push_back(draft.text());
      }
    }
    ASSERT_GT(texts.size(), 3U) << seed;
    // What is stored must undo as much as what was never put away.
    draft.set_history(History::read(draft.history().written(SIZE_MAX)));
    for (std::size_t step = texts.size() - 1; step > 0; --step) {
      ASSERT_TRUE(draft.undo()) << seed;
      ASSERT_EQ(draft.text(), texts[step - 1]) << seed;
    }
    EXPECT_FALSE(draft.undo());
    for (std::size_t step = 1; step < texts.size(); ++step) {
      ASSERT_TRUE(draft.redo()) << seed;
    }
    EXPECT_FALSE(draft.redo());
    EXPECT_EQ(draft.text(), texts.back()) << seed;
  }
}

}  // namespace
}  // namespace rockfall::editor
