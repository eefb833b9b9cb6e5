#include "format/code.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "cave/limits.hpp"
#include "format/any_cave.hpp"
#include "format/code_body.hpp"
#include "format/moves.hpp"
#include "format/range_coder.hpp"
#include "format/set_info.hpp"

namespace rockfall::format {
namespace {

AnyCave cave_in(std::string_view file, int level = 1, std::uint32_t seed = 0) {
  const Section root = *read_cave_file(file);
  return *read_any_cave(caves_in(root).front(), level, seed);
}

Shared example_share() {
  return {cave_in("[cave]\nName=Example\nRules=dash\nDiamondsRequired=1\nCaveTime=30\n"
                  "FrameTime=150\n[map]\nWWWWWWWW\nWP.r.wXW\nW...d..W\nWWWWWWWW\n[/map]\n[/cave]"),
          *read_moves(".11 d .11 r .11 r .11 r .14 r .11 r .11 u")};
}

Shared classic_example() {
  return {cave_in("[BDCFF]\n[game]\n[cave]\nName=Old\nSize=6 3\n[map]\nWWWWWW\nWXPd.W\nWWWWWW\n"
                  "[/map]\n[/cave]\n[/game]\n[/BDCFF]",
                  3, 4'000'000'000),
          *read_moves(".70 R ul2 F k"), 7, true};
}

Shared random_shared(Random& random, int longest_side) {
  constexpr std::string_view symbols = " ...wWrdXQoOq";
  Cave cave{.name = "Höhle <b>" + std::to_string(random.next()),
            .rules = random.percent(50) ? Rules::dash : Rules::rockfall,
            .cells = Cells({random.between(1, longest_side), random.between(1, longest_side)}),
            .quota = random.below(65'536),
            .seconds = random.between(1, limits::cave_seconds),
            .tick_ms = random.between(1, limits::tick_ms)};
  for (Cell& cell : cave.cells.values()) {
    cell = *cell_of(symbols[random.below(symbols.size())]);
  }
  cave.cells.values()[random.below(cave.cells.size().area())] = Cell::miner;
  Moves run;
  for (int left = random.below(60); left > 0; --left) {
    const Command command{static_cast<Direction>(random.below(9)), random.percent(10),
                          random.percent(5)};
    run.resize(run.size() + random.between(1, 3), command);
    run.resize(run.size() + random.below(random.percent(20) ? 200 : 3));
  }
  return {cave, run, random.between(1, limits::cave_number), random.percent(50)};
}

std::string refusal(std::string_view text) {
  const Result<Shared> shared = read_code(text);
  return shared ? "opened" : shared.error().message;
}

#define EXPECT_SAYS(text, words) EXPECT_NE((text).find(words), std::string::npos) << (text)

// These are out in the world, so they must open for ever.
TEST(Code, TheFormatIsFrozen) {
  EXPECT_EQ(*write_code(example_share()),
            "RFcave100hUFC120006owuTnYyMyJn5Ohj1xfVKsxQDWZDBGQky3NvQfHM");
  EXPECT_EQ(
      *read_code("RFcave101npGh6e008XaB5FLrSSKOLgkZtGFtoOxQ6RcNzkLJQVlXj4IIJi8NDjNdIvMwW02xr5QliOk"
                 "lRqIgvgWErtMcn7JBlff2ffAEL8lDLjJKDEl98221opJq7"),
      classic_example());
}

TEST(Code, AnyCaveAndRunComeBackFromLettersAndDigits) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Shared shared = random_shared(random, 30);
    const std::string code = *write_code(shared);
    ASSERT_EQ(code.find_first_not_of(std::string(base62) + "-"), std::string::npos);
    ASSERT_EQ(*read_code(code), shared) << round;
  }
}

TEST(Code, HasNoRunOfOver250LettersAndDigitsYetOpensWithoutItsHyphens) {
  Random random(2);
  int long_codes = 0;
  for (int round = 0; round < 20; ++round) {
    const Shared shared = random_shared(random, 40);
    std::string code = *write_code(shared);
    for (std::size_t start = 0; start < code.size();) {
      const std::size_t end = std::min(code.find('-', start), code.size());
      ASSERT_LE(end - start, 250U);
      start = end + 1;
    }
    ASSERT_NE(code.back(), '-');
    long_codes += std::erase(code, '-') > 0 ? 1 : 0;
    ASSERT_EQ(*read_code(code), shared);
  }
  EXPECT_GT(long_codes, 0);
}

TEST(Code, CarriesTheLaterElementsAndWhatTheirCaveInherits) {
  const Shared shared{
      cave_in("[BDCFF]\nEngine=CrDr\n[mapcodes]\n1=SCANN_NUTf\n[/"
              "mapcodes]\n[game]\nBiterProperties=2\n[cave]\nGravitation=up\n[map]\nP1\n[/map]\n[/"
              "cave]\n[/game]\n[/BDCFF]")};
  const Shared opened = *read_code(*write_code(shared));
  EXPECT_EQ(opened, shared);
  const classic::Cave& cave = *opened.cave.classic();
  EXPECT_EQ(((*cave.map)[{1, 0}]), classic::Piece(classic::Element::falling_nut, true));
  EXPECT_EQ(cave.settings.timing.scheduling, classic::Scheduling::crazy_dream);
  EXPECT_EQ(cave.settings.biters.delay, 2);
}

TEST(Code, AClassicReplayKeepsItsLevelAndSeedAsAFileToo) {
  const Shared shared = classic_example();
  EXPECT_EQ(*read_code(*write_code(shared)), shared) << *write_code(shared);
  const Section root = *read_cave_file(as_cave_file(shared));
  const Section& replay = *replays_in(*caves_in(root).front().section).at(0);
  EXPECT_EQ(*read_replay(replay), shared.moves);
  EXPECT_EQ(read_replay_info(replay).level, 3);
  EXPECT_EQ(read_replay_info(replay).seed, 4'000'000'000);
}

TEST(Code, OpensWhateverAChatAddsAndWherever) {
  const std::string code = *write_code(example_share());
  for (const char* added : {" ", "\r\n", "\n> ", ".", "%20", "\u200B"}) {
    for (std::size_t at = 0; at <= code.size(); ++at) {
      const std::string link = "https://example.org/#" + std::string(code).insert(at, added);
      ASSERT_TRUE(has_code(link));
      ASSERT_EQ(*read_code(link), example_share()) << link;
    }
  }
  EXPECT_EQ(*read_code("Beat this (" + code + ") if you can #fun"), example_share());
}

TEST(Code, WordsThatSpellTheMarkDoNoHarm) {
  const std::string code = *write_code(example_share());
  for (const std::string before :
       {"My RF cave: ", "RF cave 2 ", "example.org/RFcave/index.html#"}) {
    EXPECT_EQ(refusal(before + code), "opened") << before;
  }
  EXPECT_SAYS(refusal("My RF cave: " + code.substr(0, 20)), "was cut short");
}

TEST(Code, SaysThatItWasCutShortWhereverItWas) {
  const std::string code = *write_code(example_share());
  for (std::size_t kept = 1; kept < code.size(); ++kept) {
    EXPECT_SAYS(refusal("https://example.org/#" + code.substr(0, kept) + "..."), "was cut short");
  }
}

TEST(Code, NoChangedCharacterGoesUnnoticed) {
  const std::string code = *write_code(example_share());
  for (std::size_t at = 0; at < code.size(); ++at) {
    std::string changed = code;
    changed[at] = code[at] == 'x' ? 'y' : 'x';
    EXPECT_FALSE(read_code(changed)) << changed;
  }
  EXPECT_SAYS(refusal("RFcave2" + code.substr(7)), "was changed");
  EXPECT_SAYS(refusal("RFcave3" + code.substr(7)), "newer version");
}

TEST(Code, IsNotACaveFileThatQuotesOneNorANumberedLink) {
  EXPECT_FALSE(has_code("; " + *write_code(example_share()) + "\n[Cave]\n"));
  EXPECT_FALSE(has_code("dash/5"));
  EXPECT_FALSE(has_code(""));
}

// A body that only claims its sizes.
std::string refusal_of_sizes(int side, int text_bytes, int steps) {
  RangeCoder coder;
  Model model(8, 4);
  for (const int number : {0, 0, 0, 0, 1, side, side, 0, 1, 1, text_bytes, steps}) {
    for (int place = 3; place >= 0; --place) {
      coder.code(model, place, (number >> (8 * place)) & 0xFF);
    }
  }
  return read_body(coder.finish()).error().message;
}

TEST(Code, RefusesWhatIsPastALimit) {
  EXPECT_SAYS(refusal(*write_code(example_share()) + std::string(limits::link_bytes, ' ')),
              "64 KB");
  EXPECT_SAYS(refusal_of_sizes(257, 0, 0), "256 cells");
  EXPECT_SAYS(refusal_of_sizes(1, 2'000'000'000, 0), "1 MB");
  EXPECT_SAYS(refusal_of_sizes(1, 0, 1'000'001), "1,000,000 steps");
  EXPECT_SAYS(refusal_of_sizes(0, 0, 0), "cannot be played");
}

TEST(Code, HoldsAMillionStepsUnlessTheyAreTooVaried) {
  Shared shared = example_share();
  shared.moves.resize(limits::replay_steps);
  EXPECT_TRUE(*read_code(*write_code(shared)) == shared);
  Random random(2);
  for (int step = 0; step < 200'000; ++step) {
    shared.moves[step].direction = static_cast<Direction>(random.below(9));
  }
  EXPECT_SAYS(write_code(shared).error().message, "64 KB");
}

TEST(Code, ABodyIsNotReadPastItsEnd) {
  std::string body = *write_body(classic_example());
  ASSERT_TRUE(read_body(body));
  body.pop_back();
  EXPECT_FALSE(read_body(body));
}

TEST(Code, ABodyOfNonsenseIsRefusedOrIsAWholeCave) {
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    std::string body = *write_body(round % 2 == 0 ? random_shared(random, 6) : classic_example());
    body[random.below(static_cast<int>(body.size()))] = base62[random.below(base62.size())];
    if (const Result<Shared> shared = read_body(body)) {
      EXPECT_EQ(read_code(*write_code(*shared))->moves, shared->moves);
    } else {
      EXPECT_FALSE(shared.error().message.empty());
    }
  }
}

}  // namespace
}  // namespace rockfall::format
