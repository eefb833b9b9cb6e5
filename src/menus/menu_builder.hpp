// Lets one function both describe a menu and act on it.
//
// A screen calls `button`, `toggle` and the rest in order. While the menu is only being built they
// all return false. When the player makes a choice the screen runs again, and the call for the
// chosen control returns true, having stored any new value.
#pragma once

#include <string_view>

#include "menus/menu.hpp"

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
  explicit MenuBuilder(int page = 0, const Choice* choice = nullptr)
      : page_(page), choice_(choice) {}

  void title(std::string_view text, MenuStyle style = MenuStyle::panel);
  void say(std::string_view text, std::string_view heading = {}, Picture picture = {});

  bool button(std::string_view id, std::string_view label, ButtonLook look = {});
  // Tiles come before the other controls, and fill rows of `columns`.
  void columns(int count) { menu_.columns = count; }
  void backdrop(Picture picture) { menu_.backdrop = std::move(picture); }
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
  // The positions, in a list of `count` things, of those on the page in view. Follow their
  // controls with `page_buttons`.
  std::vector<int> on_page(int count, int per_page);
  // Shows nothing if there is only one page.
  void page_buttons() { pages(page_, page_count_); }
  void turn_to_first_page() { page_ = 0; }
  // The same buttons, for a screen that keeps its own page. Pages count from 0.
  bool pages(int& page, int count);

  // After a choice, puts the focus on the control that then has this position.
  void move_focus(int position) { wanted_focus_ = position; }

  [[nodiscard]] std::optional<int> wanted_focus() const { return wanted_focus_; }
  [[nodiscard]] int page() const { return page_; }
  Menu finish() { return std::move(menu_); }

 private:
  Control& add(ControlKind kind, std::string_view id, std::string_view label);
  [[nodiscard]] bool chosen(std::string_view id) const;

  int page_;
  int page_count_ = 1;
  const Choice* choice_;
  std::optional<int> wanted_focus_;
  Menu menu_;
};

}  // namespace rockfall::app
