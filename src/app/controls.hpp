// Sends each key, button and touch to whatever is in front: a menu, or the run.
#pragma once

#include "app/app.hpp"
#include "app/menus/drawn_menu.hpp"
#include "app/session.hpp"
#include "input/repeat.hpp"

namespace rockfall::app {

inline constexpr bool can_draw_menus = ROCKFALL_DRAWN_MENUS;

class Controls {
 public:
  // `drawn` is null where the host shows the menus.
  Controls(Session& session, DrawnMenu* drawn) : session_(session), drawn_(drawn) {}

  // True if the key was used.
  bool key(std::string_view code, KeyPhase phase);
  // True if something was pressed or released.
  bool gamepad(int id, const input::GamepadState& state);
  void unplug_gamepad(int id);
  void pointer(const Pointer& pointer);
  void choose(const Choice& choice);
  void release_all() { repeat_.stop(); }

  void advance(Duration elapsed);
  // While this holds, time must be let pass even behind a menu.
  [[nodiscard]] bool repeating() const { return repeat_.held(); }

 private:
  bool answer_new_key(std::string_view code, KeyPhase phase);
  void change_in_editor(Editing& editing, const input::PadChange& change);
  void press_button(input::Source source, input::PadButton button);
  bool act(input::Source source, input::Action action, KeyPhase phase);
  void release(input::Source source);
  bool act_anywhere(input::Action action);
  bool act_in_menu(input::Action action, KeyPhase phase);
  bool move_in_menu(Direction direction);

  Session& session_;
  DrawnMenu* drawn_;
  input::Gamepads gamepads_;
  input::Repeat repeat_;
};

}  // namespace rockfall::app
