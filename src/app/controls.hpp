// Sends each key, button and touch to whatever is in front: a menu, or else the top activity.
#pragma once

#include <string_view>

#include "activities/activity_stack.hpp"
#include "input/gamepad.hpp"
#include "input/repeat.hpp"
#include "menus/drawn_menu.hpp"

namespace rockfall::app {

inline constexpr bool can_draw_menus = ROCKFALL_DRAWN_MENUS;

class Controls {
 public:
  // `drawn` is null where the host shows the menus.
  Controls(ActivityContext context, const ActivityStack& stack, DrawnMenu* drawn)
      : context_(context), stack_(stack), drawn_(drawn) {}

  // These two are true if the key was used.
  bool key(std::string_view code, KeyPhase phase, bool shift);
  bool shortcut(Shortcut shortcut, KeyPhase phase);
  // The field that has the focus, if there is one and the game draws it.
  DrawnField* drawn_field();
  void pad_button(const input::PadChange& change);
  void release(input::Source source);
  void pointer(const Pointer& pointer);
  void choose(const Choice& choice);
  void release_all();
  void advance(Duration elapsed);
  // While this holds, time must be let pass even behind a menu.
  [[nodiscard]] bool repeating() const { return repeat_.held(); }

 private:
  bool key_in_menu(std::string_view code, KeyPhase phase, bool shift);
  bool move_tile(Direction direction);
  void shortcut_in_field(DrawnField& field, Shortcut shortcut);
  bool shortcut_in_editor(Edit& edit, Shortcut shortcut);
  void change_in_editor(Edit& edit, const input::PadChange& change);
  void press_button(input::Source source, input::PadButton button);
  void act(input::Source source, input::Action action, KeyPhase phase);
  bool act_anywhere(input::Action action);
  void act_in_menu(input::Action action, KeyPhase phase);
  void press_in_menu();
  void move_in_menu(Direction direction);
  // The page's build has no drawn menus, and this lets it leave out all that uses them.
  [[nodiscard]] bool draws_menus() const { return can_draw_menus && drawn_ != nullptr; }
  [[nodiscard]] input::Legend& legend() const { return context_.preferences.legend(); }
  [[nodiscard]] Duration repeat_delay() const {
    return milliseconds(context_.preferences.settings().repeat_delay_ms);
  }

  ActivityContext context_;
  const ActivityStack& stack_;
  DrawnMenu* drawn_;
  input::Repeat repeat_;
};

}  // namespace rockfall::app
