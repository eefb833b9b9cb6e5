#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "art/ui/line_breaks.hpp"
#include "art/ui/painter.hpp"
#include "base/utf8.hpp"

namespace rockfall::art {
namespace {

using Lines = std::vector<std::string_view>;

TEST(Font, WrapsAtSpacesAndLineFeeds) {
  const Font font;
  const float width = font.width("mind your", 20) + 1;
  EXPECT_EQ(font.wrap("mind your way out\n\nnow", 20, width),
            (Lines{"mind your", "way out", "", "now"}));
}

TEST(Font, BreaksALongWordBetweenLettersNotInsideOne) {
  EXPECT_EQ(Font().wrap("éñü", 20, 1), (Lines{"é", "ñ", "ü"}));
}

TEST(Font, ShowsWhatItLacksAsQuestionMarks) {
  const Font font;
  const Image question = font.paint("é?", 20, rgb(0xFFFFFF));
  EXPECT_NE(font.paint("éé", 20, rgb(0xFFFFFF)), question);
  for (const char* text : {"é洞", "é\xC3", "é\x80", "é\xFF"}) {
    EXPECT_EQ(font.paint(text, 20, rgb(0xFFFFFF)), question);
  }
}

TEST(Font, HasTheLettersOfLatinGreekAndCyrillicAlphabets) {
  const Font font;
  const Image question = font.paint("洞", 20, rgb(0xFFFFFF));
  for (std::string_view rest =
           "ąćęłńśźżĄŁŻčďěňřšťůžŘğışİĞșțăȘőűơưđệẫỹẲəǎṣ"
           "αβγδςωάΐΩΆἀῶабвгдёжщъяЖЯїєґўђљњќәғқңөұ№";
       !rest.empty();) {
    std::string_view letter = rest;
    take_code_point(rest);
    letter.remove_suffix(rest.size());
    EXPECT_TRUE(font.paint(letter, 20, rgb(0xFFFFFF)) != question) << letter;
  }
}

TEST(Font, CutsOffNoAccentOrTail) {
  const Image image = Font().paint("ẲἎЙĵДџệῷ", 40, rgb(0xFFFFFF));
  int ink_on_edge = 0;
  for (const Point at : image.points()) {
    if (at.x == 0 || at.y == 0 || at.x == image.width() - 1 || at.y == image.height() - 1) {
      ink_on_edge += image[at].alpha;
    }
  }
  EXPECT_EQ(ink_on_edge, 0);
}

TEST(Font, WrapsAndShortensCyrillic) {
  const Font font;
  const float width = font.width("Old пещера", 20) + 1;
  EXPECT_EQ(font.wrap("Old пещера для шахтёра", 20, width),
            (Lines{"Old пещера", "для", "шахтёра"}));
  EXPECT_EQ(font.shortened("Пещера шахтёра", 20, font.width("Пеще...", 20) + 1), "Пеще...");
}

TEST(Font, KeepsAnAccentWithItsLetter) {
  EXPECT_EQ(Font().wrap("e\u0301и\u0306a", 20, 1), (Lines{"e\u0301", "и\u0306", "a"}));
}

TEST(Font, KeepsFlagsAndJoinedEmojiWhole) {
  EXPECT_EQ(Font().wrap("🇬🇷🇺🇦👩\u200D🔧a", 20, 1), (Lines{"🇬🇷", "🇺🇦", "👩\u200D🔧", "a"}));
}

TEST(Font, WrapsEndlessAccentsIntoLinesOfBoundedLength) {
  std::string text = "a";
  for (int count = 0; count < 20'000; ++count) {
    text += "\u0301";
  }
  EXPECT_LT(Font().wrap(text, 20, 100).front().size(), text.size() / 2);
}

TEST(LineEnd, IsBetweenIdeographsButNotBeforeTheirPunctuation) {
  const auto line_of = [](std::string_view text, std::string_view fitting) {
    return text.substr(0, line_end(text, fitting.size()));
  };
  EXPECT_EQ(line_of("Cave 深い洞窟", "Cave 深い"), "Cave 深い");
  EXPECT_EQ(line_of("深い洞窟。次", "深い洞窟"), "深い洞");
  EXPECT_EQ(line_of("深い「洞窟」", "深い「"), "深い");
  EXPECT_EQ(line_of("洞窟Rockfall", "洞窟Rock"), "洞窟");
}

TEST(InCapitals, NeverMixesCases) {
  EXPECT_EQ(in_capitals("It’s won · 3"), "IT’S WON · 3");
  for (const char* text : {"Café", "Żółw", "Old пещера"}) {
    EXPECT_EQ(in_capitals(text), text);
  }
}

TEST(Font, ShortensOnlyWhatDoesNotFit) {
  const Font font;
  EXPECT_EQ(font.shortened("Dash 3", 20, 200), "Dash 3");
  const std::string cut = font.shortened("Rockfall 2147483647", 20, 100);
  EXPECT_TRUE(cut.starts_with("Rock") && cut.ends_with("...")) << cut;
  EXPECT_LE(font.width(cut, 20), 100);
}

RC_GTEST_PROP(Font, WrappingLosesOnlySpaces, (std::string text)) {
  const auto width = static_cast<float>(*rc::gen::inRange(0, 200));
  std::string joined;
  for (const std::string_view line : Font().wrap(text, 16, width)) {
    joined += line;
  }
  const auto blank = [](char letter) { return letter == ' ' || letter == '\n'; };
  std::erase_if(text, blank);
  std::erase_if(joined, blank);
  RC_ASSERT(joined == text);
}

TEST(Painter, KeepsFewTexturesHoweverMuchTheTextChanges) {
  Canvas canvas;
  Painter painter;
  for (int score = 0; score < 600; ++score) {
    canvas.begin({400, 200});
    painter.begin(canvas, 3, {});
    painter.label(std::to_string(score), {0, 0, 130, 60}, {30, rgb(0xFFFFFF)});
    ASSERT_EQ(canvas.frame().quads.size(), 1U);
  }
  EXPECT_LE(canvas.frame().textures.size(), 5U);
}

TEST(Painter, PaintsALineInAnotherScriptWhole) {
  const auto quads_of = [](std::string_view text) {
    Canvas canvas;
    Painter painter;
    canvas.begin({400, 40});
    painter.begin(canvas, 1, {});
    painter.label(text, painter.screen(), {16, rgb(0xFFFFFF)});
    return canvas.frame().quads.size();
  };
  EXPECT_EQ(quads_of("Żółta jaskinia 2"), 3U);
  EXPECT_EQ(quads_of("Жёлтая пещера 2"), 1U);
}

TEST(Painter, ALabelLooksOnlyAtTheStartOfAVeryLongText) {
  const auto width_of = [](std::size_t letters) {
    Canvas canvas;
    Painter painter;
    canvas.begin({100'000, 20});
    painter.begin(canvas, 1, {});
    painter.label(std::string(letters, 'a'), painter.screen(), {4, rgb(0xFFFFFF)});
    return canvas.frame().quads.at(0).target.width;
  };
  EXPECT_EQ(width_of(20'000), width_of(1000));
}

}  // namespace
}  // namespace rockfall::art
