// Lets one function both describe a menu and act on it.
//
// A screen calls `button`, `toggle` and the rest in order. While the menu is only being built they
// all return false. When the player makes a choice the screen runs again, and the call for the
// chosen control returns true, having stored any new value.
#pragma once

#include <string_view>

#include "app/menu.hpp"

namespace rockfall::app {

struct ButtonLook {
  std::string note;
  Picture picture;
  bool primary = false;
  bool compact = false;
};

struct NumberRange {
  int minimum = 0;
  int maximum = 100;
  int step = 1;
  bool typed = false;
};

class MenuBuilder {
 public:
  explicit MenuBuilder(const Choice* choice = nullptr) : choice_(choice) {}

  void title(std::string_view text, MenuStyle style = MenuStyle::panel);
  void say(std::string_view text, std::string_view heading = {}, Picture picture = {});

  bool button(std::string_view id, std::string_view label, ButtonLook look = {});
  // Tiles come before the other controls, and fill rows of `columns`.
  void columns(int count) { menu_.columns = count; }
  bool tile(std::string_view id, std::string_view label, ButtonLook look);
  bool toggle(std::string_view id, std::string_view label, bool& value);
  bool number(std::string_view id, std::string_view label, int& value, NumberRange range);
  // `position` is that of the chosen option.
  bool list(std::string_view id, std::string_view label, int& position,
            std::vector<std::string> options);
  // One line, of at most `most_bytes`. Enter in it presses the primary button.
  bool text(std::string_view id, std::string_view label, std::string& value,
            std::size_t most_bytes);
  // Puts a smaller line under the label of the last control.
  void note(std::string_view text) { menu_.controls.back().note = text; }
  // Turns the pages of a long list, which count from 0. Shows nothing if there is only one.
  bool pages(int& page, int count);

  Menu finish() { return std::move(menu_); }

 private:
  Control& add(ControlKind kind, std::string_view id, std::string_view label);
  [[nodiscard]] bool chosen(std::string_view id) const;

  const Choice* choice_;
  Menu menu_;
};

}  // namespace rockfall::app
