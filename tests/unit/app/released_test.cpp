// What an earlier version stored and shared still opens whole. The files in data/released never
// change.
#include <gmock/gmock.h>

#include "editor/draft.hpp"
#include "format/set_info.hpp"
#include "support/app.hpp"
#include "support/files.hpp"

namespace rockfall::test {
namespace {

using testing::HasSubstr;

std::string released_sample(const std::string& name) {
  return contents_of("data/released/" + name);
}

void expect_released_set(const Player& player) {
  for (const char* words : {"Три коридора", "Rockfall", "There and Back", "No Goals", "Old Way"}) {
    EXPECT_TRUE(player.sees(words)) << words;
  }
}

TEST(Released, AnExportKeepsItsMarksAndItsSet) {
  MemoryPlatform platform;
  Player player(platform);
  player.app.open_file("save.txt", released_sample("save-with-marks.txt"));
  EXPECT_TRUE(player.sees("Save imported"));
  player.choose({"ok", "library", "set-7202f8fa6756fcb2"});
  expect_released_set(player);
  EXPECT_TRUE(player.sees("1 of 3 won. Best score 40. 2 of 5 marks."));
  EXPECT_THAT(platform.stored["progress-7202f8fa6756fcb2"], HasSubstr("Played=10409001\n"));
  for (const char* line : {"Met=firefly\n", "ToldOfErasing=1\n"}) {
    EXPECT_THAT(platform.stored["save"], HasSubstr(line));
  }
  for (const char* link : {"campaign/1", "dash/1"}) {
    player.app.open_link(link);
    EXPECT_EQ(player["marks"].dump(), R"({"cleared":true,"diamonds":false,"time":true})") << link;
  }
  for (const auto& [name, text] : platform.stored) {
    EXPECT_THAT(name, testing::Not(HasSubstr("set-aside")));
  }
}

TEST(Released, AShelfRecordOpensAndIsTheSetOfTheLink) {
  MemoryPlatform platform;
  platform.shelf["7202f8fa6756fcb2"] = released_sample("shelf-record.txt");
  Player player(platform);
  player.choose({"library", "set-7202f8fa6756fcb2"});
  expect_released_set(player);

  player.app.open_file("message.txt", released_sample("set-link.txt"));
  EXPECT_EQ(player["screen"], "shared-set");
  expect_released_set(player);
  EXPECT_TRUE(player.sees("under the hill.\nEach has a diamond"));
  player.choose({"cave-3", "back", "about"});
  EXPECT_TRUE(player.sees("solved.bd"));
  EXPECT_EQ(platform.shelf.size(), 1U);
}

TEST(Released, TheLinkOfOneCaveKeepsItsAuthorStoryAndProof) {
  MemoryPlatform platform;
  Player player(platform, released_sample("cave-link.txt"));
  player.wait(60);
  for (const char* words : {"By Rockfall", "One diamond lies behind you", "The solver's proof"}) {
    EXPECT_TRUE(player.sees(words)) << words;
  }
  player.choose({"race"});
  EXPECT_EQ(player["goals"].dump(), R"({"diamonds":2,"seconds":5})");
}

TEST(Released, AnEditedSetKeepsItsLevelsAndAQuotaThatFollows) {
  editor::Draft draft = *editor::Draft::open(released_sample("edited-with-levels.bd"));
  EXPECT_EQ(draft.line_end(), format::LineEnd::return_and_line_feed);
  EXPECT_EQ(draft.problems(), std::vector<std::string>());
  EXPECT_EQ(format::read_cave_info(draft.entry(0)).story, "Level 2 has a wall.\nC:\\new");
  const editor::Sheet diamond({2, 2}, editor::Brush::diamond);
  draft.paint({editor::paste(editor::blank_patch(draft.sheet().size()), diamond, {1, 1})});
  EXPECT_THAT(draft.text(), HasSubstr("DiamondsRequired=8 1 8 8 8\n"));
  EXPECT_EQ((draft.sheet()[{4, 1}]), editor::Brush::dirt);
  draft.set_level(2);
  EXPECT_EQ((draft.sheet()[{4, 1}]), editor::Brush::wall);
}

TEST(Released, ADraftKeepsItsDateItsLineEndsAndWhatItCanUndo) {
  MemoryPlatform platform;
  platform.stored["draft-1b4638fa44f276e2"] = released_sample("draft-document.txt");
  platform.stored["editor-undo"] = released_sample("undo-document.txt");
  Player author(platform, "editor");
  author.choose({"drafts"});
  EXPECT_TRUE(author.sees("Два уровня\nOne cave\n31 Dec 2026"));
  author.choose({"draft-1b4638fa44f276e2"});
  author.tap("KeyZ");
  author.tap("Escape");
  author.choose({"file"});
  EXPECT_EQ(platform.offered, released_sample("edited-with-levels.bd"));
}

TEST(Released, AKeptReplayHasItsCavesAuthorStoryAndGoals) {
  MemoryPlatform platform;
  platform.stored["replay-0208180000-3c7e927552c8e9c1-best-297"] =
      released_sample("replay-document.txt");
  Player player(platform);
  player.choose({"library", "replays", "cave-1", "save-best"});
  for (const char* line : {"Author=A tester", "Story=Mind the gap.\\n岩に注意。", "GoalDiamonds=2",
                           "GoalTime=5", "Success=true"}) {
    EXPECT_THAT(platform.offered, HasSubstr(line));
  }
}

}  // namespace
}  // namespace rockfall::test
