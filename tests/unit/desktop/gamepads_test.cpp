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
    open(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                   SDL_CONTROLLER_BUTTON_MAX, 0));
  }

  void open(int attached) {
    device = attached;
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

  void move_axis(SDL_GameControllerAxis axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(joystick, axis, value);
    take_events();
  }

  void tilt(Sint16 rightwards) { move_axis(SDL_CONTROLLER_AXIS_LEFTX, rightwards); }

  void pull(SDL_GameControllerAxis trigger) {
    move_axis(trigger, SDL_JOYSTICK_AXIS_MAX);
    move_axis(trigger, SDL_JOYSTICK_AXIS_MIN);
  }

  void open_editor() {
    player.app.open_link("editor");
    tap(SDL_CONTROLLER_BUTTON_A);
    ASSERT_EQ(player["screen"], "editing");
  }

  nlohmann::json editor() {
    player.wait(30);
    player.app.draw();
    return player["editor"];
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

TEST_F(VirtualGamepad, TriggersZoomTheEditor) {
  open_editor();
  const auto cave_width = [&] { return editor()["targets"]["cave"]["width"].get<double>(); };
  const double whole = cave_width();
  pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
  const double close = cave_width();
  EXPECT_GT(close, whole);
  pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT);
  EXPECT_LT(cave_width(), close);
}

TEST_F(VirtualGamepad, PressingTheSticksMirrorsAndRedoes) {
  open_editor();
  const nlohmann::json before = editor()["map"];
  tap(SDL_CONTROLLER_BUTTON_LEFTSTICK);
  const nlohmann::json mirrored = editor()["map"];
  EXPECT_NE(mirrored, before);
  tap(SDL_CONTROLLER_BUTTON_B);
  EXPECT_EQ(editor()["map"], before);
  tap(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
  EXPECT_EQ(editor()["map"], mirrored);
}

TEST_F(VirtualGamepad, OneThatSdlDoesNotKnowSteersWithItsHatAndPauses) {
  constexpr int buttons = 6;
  open(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_ARCADE_STICK, 2, buttons, 1));
  ASSERT_FALSE(SDL_IsGameController(device));
  const int start = column();
  for (const int hat : {SDL_HAT_LEFT, SDL_HAT_CENTERED}) {
    SDL_JoystickSetVirtualHat(joystick, 0, static_cast<Uint8>(hat));
    take_events();
  }
  player.wait(30);
  EXPECT_EQ(column(), start - 1);
  SDL_JoystickSetVirtualButton(joystick, buttons - 1, SDL_PRESSED);
  take_events();
  EXPECT_EQ(player["screen"], "paused");
}

}  // namespace
}  // namespace rockfall::test
