#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "art/ui/painter.hpp"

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
  const Image question = font.paint("?", 20, rgb(0xFFFFFF));
  EXPECT_NE(font.paint("é", 20, rgb(0xFFFFFF)), question);
  for (const char* text : {"洞", "\xC3", "\x80", "\xFF"}) {
    EXPECT_EQ(font.paint(text, 20, rgb(0xFFFFFF)), question);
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
