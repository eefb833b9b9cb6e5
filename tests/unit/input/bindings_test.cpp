// Changing keys, and what they are then called.
#include "input/bindings.hpp"

#include <gtest/gtest.h>

#include "input/legend.hpp"

namespace rockfall::input {
namespace {

TEST(Bindings, KeyInUseIsSwappedAndTheResultSurvivesItsText) {
  Bindings bindings;
  EXPECT_EQ(bindings.bind(Action::left, "KeyH"), Action::hint);
  const Bindings read(bindings.text());
  EXPECT_EQ(read.in_play("KeyH"), Action::left);
  EXPECT_EQ(read.in_play("KeyA"), Action::hint);
}

TEST(Bindings, ReboundArrowStillWorksMenus) {
  const Bindings bindings("hint:ArrowUp");
  EXPECT_EQ(bindings.in_play("ArrowUp"), Action::hint);
  EXPECT_EQ(bindings.in_menu("ArrowUp"), Action::up);
  EXPECT_FALSE(bindings.arrows_move());
}

TEST(Bindings, PassesOverWhatItCannotUse) {
  EXPECT_EQ(Bindings(" : fly:KeyX hint left:Escape up:F5 down: mute:KeyN").text(), "mute:KeyN");
}

TEST(Legend, NamesAKeyAsTheLayoutPrintsItUnlessThatIsAnotherScript) {
  Legend legend;
  EXPECT_TRUE(legend.learn("KeyW", "z"));
  EXPECT_EQ(legend.key(Action::up), "Z");
  EXPECT_TRUE(legend.learn("KeyW", "ц"));
  EXPECT_EQ(legend.key(Action::up), "W");
}

}  // namespace
}  // namespace rockfall::input
