// What is wrong with a cave that loads.
#include "play/problems.hpp"

#include <gtest/gtest.h>

#include "format/any_cave.hpp"
#include "play/file_replay.hpp"
#include "play/tally.hpp"
#include "support/caves.hpp"

namespace rockfall::play {
namespace {

using test::cave_of;

TEST(CaveProblems, CountsTheDiamondsThatAFireflyCanMake) {
  using Problems = std::vector<std::string>;
  EXPECT_EQ(problems_of(cave_of({"PdQX"}, Rules::rockfall, 10)), Problems{});
  EXPECT_EQ(problems_of(cave_of({"PdQ."}, Rules::rockfall, 11)),
            (Problems{"the cave has no exit; put an X in the map",
                      "too few diamonds: the quota is 11, but the cave can give at most 10"}));
}

// The settings start at line 2, and the map's rows two lines after the last of them.
format::Section classic_file(const std::string& settings, const Map& map,
                             const std::string& more = "") {
  std::string text = "[cave]\n" + settings + "\n[map]\n";
  for (const std::string& row : map) {
    text += row + "\n";
  }
  return *format::read_cave_file(text + "[/map]\n" + more + "[/cave]\n");
}

std::string sentences_on(const std::string& settings, const Map& map) {
  std::string sentences;
  for (const Error& problem : problems_in(format::caves_in(classic_file(settings, map)).at(0))) {
    sentences += sentence_of(problem);
  }
  return sentences;
}

TEST(CaveProblems, NamesAnExitThatIsOfNoUse) {
  struct Case {
    const char* settings;
    Map map;
    const char* start;
  };
  for (const Case& each : std::vector<Case>{
           {"DiamondsRequired=0", {"WP.XW"}, "Line 2: the exit can never open"},
           {"DiamondsRequired=-1", {"WPdXW"}, "Line 2: the exit can never open"},
           {"DiamondsRequired=0", {"WPX.aW"}, "Line 2: the exit can never open"},
           {"DiamondsRequired=2", {"WPdXW"}, "Line 2: too few diamonds: the quota is 2"},
           {"DiamondsRequired=1\nEngine=PLCK",
            {"WWXW", "WPdW"},
            "Line 5: the exit can never open: it is in the top or bottom row"},
           {"DiamondsRequired=1\nEngine=PLCK", {"WPWW", "WdXW"}, "Line 5: the entrance can never"},
           {"DiamondsRequired=1\nSize=6 1 0 0 3 0", {"WPd.XW"}, "Line 3: the exit is outside"},
       }) {
    const std::string sentences = sentences_on(each.settings, each.map);
    EXPECT_TRUE(sentences.starts_with(each.start)) << each.settings << ": " << sentences;
  }
}

TEST(CaveProblems, AllowsForDiamondsThatAreYetToBeMade) {
  EXPECT_EQ(sentences_on("DiamondsRequired=0", {"WPdXW"}), "");
  EXPECT_EQ(sentences_on("DiamondsRequired=9", {"WPrCXW"}), "");
  EXPECT_EQ(sentences_on("DiamondsRequired=1\nSnapEffect=DIAMOND", {"WP.XW"}), "");
  // The amoeba sets the butterfly off before the start signal.
  EXPECT_EQ(sentences_on("DiamondsRequired=0", {"WPXWaCW"}), "");
}

TEST(CaveDetails, TellOfLongSecondsAndOfEdgesThatJoin) {
  const auto details = [](const std::string& settings, const Map& map) {
    const format::Section root = classic_file(settings, map);
    return details_of(*format::read_any_cave(format::caves_in(root).at(0)));
  };
  EXPECT_TRUE(details("Size=3 3", {"W.W", "WPW", "WWW"}).empty());
  EXPECT_NE(details("PALTiming=true", {"WPW"}).at(0).find("1.2 seconds"), std::string::npos);
  EXPECT_NE(details("Size=3 3", {"WPW", "W.W", "WrW"}).at(0).find("seam"), std::string::npos);
  EXPECT_EQ(details("Size=3 3", {"WWW", ".P.", "WWW"}).at(0), "The right edge joins the left.");
}

TEST(FileReplays, GiveWhatPlayingGivesWhateverTheFileSays) {
  const format::Section root =
      classic_file("DiamondsRequired=1\nDiamondValue=7\nTimeValue=0", {"WPdXW"},
                   "[replay]\nLevel=2\nScore=999\nComment=Assisted\nMovements=.30 r3\n[/replay]\n");
  const format::CaveEntry entry = format::caves_in(root).at(0);
  const Recording recording = *read_recording(entry, *format::replays_in(*entry.section).at(0));
  EXPECT_TRUE(recording.assisted);
  EXPECT_EQ(recording.cave.classic()->level, 2);
  const Tally end = TallyCounter(recording).tally().value();
  EXPECT_EQ(end.outcome, Outcome::won);
  EXPECT_EQ(end.score, 7);
}

TEST(FileReplays, ALongOneIsPlayedALittleAtATime) {
  Cave cave = cave_of({"P" + std::string(255, '.')});
  cave.seconds = 1000;
  TallyCounter counter({cave, Moves(22'000)});
  counter.work();
  EXPECT_FALSE(counter.tally());
  counter.work();
  EXPECT_EQ(counter.tally().value().steps, 22'000);
}

}  // namespace
}  // namespace rockfall::play
