// The open screens, one over another, and moving about the top one without a pointer.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cave/geometry.hpp"
#include "menus/screen.hpp"

namespace rockfall::app {

// A screen must not open or close screens while it runs. It asks for that to be done afterwards.
class MenuStack {
 public:
  void open(ScreenPointer screen);
  void close();
  void close_all() { close_down_to(0); }
  // Builds the top menu again, after something that it shows has changed.
  void refresh();
  // Once a frame, for as long as the top screen is `busy`.
  void work();
  [[nodiscard]] bool busy() const { return busy_; }

  // These two are null while no screen is open.
  [[nodiscard]] const Menu* menu() const { return menu_ ? &*menu_ : nullptr; }
  [[nodiscard]] Screen* top() { return entries_.empty() ? nullptr : entries_.back().screen.get(); }
  [[nodiscard]] bool shows(std::string_view name) const { return menu_ && menu_->id == name; }
  // The screens that Escape can close, which the title is not.
  [[nodiscard]] int depth() const;
  // The control that has the focus, if it is a text or a typed number.
  [[nodiscard]] const Control* field() const;

  // The rest need an open screen.
  void focus(int position);
  void focus_on(std::string_view id);
  // The host has scrolled that place in the menu's list to the middle of the view.
  void scroll_to(int place);
  void choose(const Choice& choice);
  // Up and down move the focus. Left and right change a value, or else move the focus too.
  void navigate(Direction direction);
  // To the next control (1) or the one before (-1), as Tab does.
  void step_focus(int sign);
  void press_focused();
  // The move that would take the focused tile that way, if it is one that can be moved there.
  [[nodiscard]] std::optional<TileMove> tile_move_towards(Direction direction) const;
  void escape();

 private:
  struct Entry {
    ScreenPointer screen;
    int focus = 0;
    bool on_tile = false;
    std::string focused;  // The id of that control, which keeps the focus if others come or go.
    std::optional<int> middle;  // See `TileGrid::middle`.
  };

  void close_down_to(std::size_t count);
  void move_focus(int position);

  std::vector<Entry> entries_;
  std::optional<Menu> menu_;
  bool busy_ = false;
  int openings_ = 0;
  int focus_moves_ = 0;
};

}  // namespace rockfall::app
