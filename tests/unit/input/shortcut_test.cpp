#include "input/shortcut.hpp"

#include <gtest/gtest.h>

namespace rockfall::input {
namespace {

TEST(Shortcuts, GoByTheLayoutsLetter) {
  EXPECT_EQ(shortcut_letter("KeyY", "z"), 'Z');
  EXPECT_EQ(shortcut_letter("Semicolon", "S"), 'S');
  EXPECT_EQ(shortcut_letter("KeyZ", ";"), 0);
  EXPECT_EQ(shortcut_letter("KeyZ", "à"), 0);
  EXPECT_EQ(shortcut_letter("ShiftLeft", "Shift"), 0);
}

TEST(Shortcuts, GoByTheKeysPlaceInOtherScripts) {
  EXPECT_EQ(shortcut_letter("KeyZ", "я"), 'Z');
  EXPECT_EQ(shortcut_letter("KeyS", "σ"), 'S');
  EXPECT_EQ(shortcut_letter("Semicolon", "ж"), 0);
}

TEST(Shortcuts, ShiftTurnsUndoIntoRedoAndLeavesTheBrowserItsOwn) {
  EXPECT_EQ(shortcut_for('Z', false), Shortcut::undo);
  EXPECT_EQ(shortcut_for('Z', true), Shortcut::redo);
  EXPECT_EQ(shortcut_for('S', false), Shortcut::save);
  EXPECT_FALSE(shortcut_for('C', true));
  EXPECT_FALSE(shortcut_for('R', false));
  EXPECT_FALSE(shortcut_for(0, false));
}

}  // namespace
}  // namespace rockfall::input
