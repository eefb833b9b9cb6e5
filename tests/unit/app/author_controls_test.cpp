// Shortcuts, pasting and the gamepad, in the whole game.
#include <gtest/gtest.h>

#include "cave/limits.hpp"
#include "support/app.hpp"

namespace rockfall::app {
namespace {

class AuthorControls : public testing::Test {
 protected:
  AuthorControls() {
    game.resize({640, 480}, 1);
    game.open_link("editor");
  }

  void push(input::PadButton button) {
    game.gamepad(0, {1U << static_cast<unsigned>(button)});
    game.gamepad(0, {});
  }
  [[nodiscard]] const Control& focused() const { return game.menu()->controls[game.menu()->focus]; }

  test::MemoryPlatform platform;
  App game{platform, {.drawn_menus = true}};
};

TEST_F(AuthorControls, StrayTextIsRefusedAloudOnlyOutsideTheEditor) {
  EXPECT_FALSE(game.shortcut(input::Shortcut::save));
  game.paste("A shopping list");
  EXPECT_EQ(game.menu()->id, "notice");
  game.close_menu();
  game.choose({"rockfall"});
  EXPECT_FALSE(game.shortcut(input::Shortcut::paste));
  game.paste("A shopping list");
  EXPECT_EQ(game.menu(), nullptr);
  EXPECT_TRUE(game.shortcut(input::Shortcut::copy));
  EXPECT_TRUE(game.shortcut(input::Shortcut::paste));
}

TEST_F(AuthorControls, AHeldKeySavesOnlyOnce) {
  game.choose({"rockfall"});
  EXPECT_TRUE(game.shortcut(input::Shortcut::save));
  EXPECT_NE(std::exchange(platform.offered, ""), "");
  EXPECT_TRUE(game.shortcut(input::Shortcut::save, KeyPhase::repeat));
  EXPECT_EQ(platform.offered, "");
}

TEST_F(AuthorControls, AnOverLongLinkPastedInTheFieldIsRefusedAsThat) {
  game.choose({"code"});
  platform.copied = std::string(2 * limits::link_bytes, 'a');
  EXPECT_TRUE(game.shortcut(input::Shortcut::paste));
  game.key("Enter", KeyPhase::down);
  EXPECT_NE(game.menu()->passages.at(0).text.find("longer than the limit"), std::string::npos);
}

TEST_F(AuthorControls, AGamepadPicksAColourOrCancels) {
  game.choose({"classic"});
  game.key("KeyE", KeyPhase::down);
  const auto find = [&](auto value, auto member) {
    return *std::ranges::find(game.menu()->controls, value, member);
  };
  const std::vector<std::string> groups = find("group", &Control::id).options;
  game.choose({"group", static_cast<int>(std::ranges::find(groups, "Colours") - groups.begin())});
  ASSERT_GT(std::ranges::count(game.menu()->controls, ControlKind::colour, &Control::kind), 0);
  game.focus(find(ControlKind::colour, &Control::kind).id);
  const int before = focused().value;
  for (const auto last : {input::PadButton::east, input::PadButton::south}) {
    push(input::PadButton::south);
    push(input::PadButton::down);
    push(last);
    EXPECT_EQ(focused().value != before, last == input::PadButton::south);
  }
}

TEST_F(AuthorControls, AShoulderButtonMovesACave) {
  game.choose({"rockfall"});
  game.key("Escape", KeyPhase::down);
  game.choose({"caves"});
  game.choose({"add"});
  game.focus("cave-1");
  push(input::PadButton::right_shoulder);
  EXPECT_EQ(focused().id, "cave-2");
  EXPECT_EQ(platform.announced, "Moved to place 2");
}

}  // namespace
}  // namespace rockfall::app
