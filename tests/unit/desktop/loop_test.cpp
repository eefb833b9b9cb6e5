// The desktop's main loop, in a window that SDL only pretends to show.
#include "desktop/loop.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>

#include "desktop/files.hpp"

namespace rockfall::test {
namespace {

class DesktopLoop : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_NE(mkdtemp(home.data()), nullptr);
    setenv("XDG_DATA_HOME", home.c_str(), 1);
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    ASSERT_EQ(SDL_Init(SDL_INIT_VIDEO), 0) << SDL_GetError();
  }

  void TearDown() override {
    SDL_Quit();
    std::filesystem::remove_all(home);
  }

  static void tap(SDL_Scancode key) {
    for (const SDL_EventType type : {SDL_KEYDOWN, SDL_KEYUP}) {
      SDL_Event event{};
      event.key = {.type = type, .keysym = {.scancode = key}};
      SDL_PushEvent(&event);
    }
  }

  // Runs frames until the screen saver is in that state, and returns false if it never is.
  static bool screen_saver_becomes(SDL_bool enabled, desktop::Loop& loop) {
    constexpr int most_frames = 50;
    for (int frame = 0; frame < most_frames && !loop.run_frame(); ++frame) {
      if (SDL_IsScreenSaverEnabled() == enabled) {
        return true;
      }
    }
    return false;
  }

  std::string home = testing::TempDir() + "rockfall-XXXXXX";
};

TEST_F(DesktopLoop, KeepsTheScreenAwakeOnlyWhileACaveRuns) {
  Result<desktop::Window> window = desktop::Window::open();
  ASSERT_TRUE(window);
  desktop::Loop loop(*window, {.link = "dash/1"});
  EXPECT_TRUE(screen_saver_becomes(SDL_TRUE, loop));
  tap(SDL_SCANCODE_SPACE);
  EXPECT_TRUE(screen_saver_becomes(SDL_FALSE, loop));
  tap(SDL_SCANCODE_P);
  EXPECT_TRUE(screen_saver_becomes(SDL_TRUE, loop));
}

TEST_F(DesktopLoop, DoesNotListWhatAnotherWindowIsStillWriting) {
  Result<desktop::Window> window = desktop::Window::open();
  ASSERT_TRUE(window);
  desktop::Platform platform(*window);
  ASSERT_FALSE(platform.store("run-1", "whole"));
  ASSERT_FALSE(desktop::replace_file(home + "/rockfall/run-2.77.tmp", "ha",
                                     desktop::Durability::until_shutdown));
  EXPECT_EQ(platform.stored_names(), std::vector<std::string>{"run-1"});
}

}  // namespace
}  // namespace rockfall::test
