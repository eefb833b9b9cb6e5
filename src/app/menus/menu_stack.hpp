// The open screens, one over another, and moving about the top one without a pointer.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "app/menus/menu_builder.hpp"

namespace rockfall::app {

class Session;

struct Screen {
  std::string_view name;  // As `state()` reports it.
  void (*run)(MenuBuilder& menu, Session& session);
  // What Escape chooses, where that is not simply to close the screen.
  std::string_view escape = {};
  // Does a frame's share of some slow job, such as painting pictures. False if none was left.
  bool (*work)(Session& session) = nullptr;
};

class MenuStack {
 public:
  explicit MenuStack(Session& session) : session_(session) {}

  void open(const Screen& screen);
  void close();
  void close_all();
  // Builds the top menu again, after something that it shows has changed.
  void refresh();
  // Once a frame, for as long as the top screen is `busy`.
  void work();
  [[nodiscard]] bool busy() const { return busy_; }

  // Null while no screen is open.
  [[nodiscard]] const Menu* menu() const { return menu_ ? &*menu_ : nullptr; }
  // The control that has the focus, if it is a line of text or a typed number.
  [[nodiscard]] const Control* field() const;

  void focus(int position);
  void focus_on(std::string_view id);
  void choose(const Choice& choice);
  // Up and down move the focus. Left and right change a value, or else move the focus too.
  void navigate(Direction direction);
  void press_focused();
  // These two need a `field`.
  void type(std::string_view text);
  void erase_character();
  void escape();

 private:
  struct Entry {
    const Screen* screen = nullptr;
    int focus = 0;
    int page = 0;
  };

  void forget_digits();
  void enter_digits(std::string digits);

  Session& session_;
  std::vector<Entry> entries_;
  std::optional<Menu> menu_;
  bool busy_ = false;
};

}  // namespace rockfall::app
