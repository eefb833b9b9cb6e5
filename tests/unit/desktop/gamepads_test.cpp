// The desktop's gamepads, through SDL's virtual ones.
#include "desktop/gamepads.hpp"

#include "support/app.hpp"

namespace rockfall::test {
namespace {

class VirtualGamepad : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_FALSE(desktop::Gamepads::start());
    plug();
  }

  void TearDown() override {
    gamepads = {};
    SDL_Quit();
  }

  void plug() {
    device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                       SDL_CONTROLLER_BUTTON_MAX, 0);
    ASSERT_GE(device, 0) << SDL_GetError();
    take_events();
    joystick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    ASSERT_NE(joystick, nullptr) << "the game did not open it";
  }

  void take_events() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      gamepads.deliver(event, player.app);
    }
  }

  void tap(SDL_GameControllerButton button) {
    for (const bool down : {true, false}) {
      SDL_JoystickSetVirtualButton(joystick, button, down ? SDL_PRESSED : SDL_RELEASED);
      take_events();
    }
  }

  void tilt(Sint16 rightwards) {
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTX, rightwards);
    take_events();
  }

  int column() const { return player["miner"]["x"]; }

  MemoryPlatform platform;
  Player player{platform, "dash/1"};
  desktop::Gamepads gamepads;
  int device = -1;
  SDL_Joystick* joystick = nullptr;
};

TEST_F(VirtualGamepad, DpadAndStickEachStepOnce) {
  const int start = column();
  tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
  player.wait(30);
  EXPECT_EQ(column(), start - 1);
  tilt(SDL_JOYSTICK_AXIS_MAX);
  tilt(0);
  player.wait(30);
  EXPECT_EQ(column(), start);
}

TEST_F(VirtualGamepad, WorksTheMenus) {
  tap(SDL_CONTROLLER_BUTTON_START);
  EXPECT_EQ(player["focus"], "resume");
  tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
  EXPECT_EQ(player["focus"], "leave");
  tap(SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(player["screen"], "title");
}

TEST_F(VirtualGamepad, UnpluggingPausesAndLetsGoAndAnotherPadCarriesOn) {
  tilt(SDL_JOYSTICK_AXIS_MIN);
  player.wait(1);
  const int stopped = column();
  SDL_JoystickDetachVirtual(device);
  take_events();
  EXPECT_EQ(player["screen"], "paused");
  plug();
  tap(SDL_CONTROLLER_BUTTON_B);
  player.wait(30);
  EXPECT_EQ(player["steps"], 31);
  EXPECT_EQ(column(), stopped);
}

}  // namespace
}  // namespace rockfall::test
