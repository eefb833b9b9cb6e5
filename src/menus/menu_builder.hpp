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
  bool dimmed = false;
  Badges badges;
};

struct NumberRange {
  int minimum = 0;
  int maximum = 100;
  int step = 1;
  bool typed = false;
};

class MenuBuilder {
 public:
  // `middle` is the place in the menu's list that is in the middle of the view, once it is known.
  explicit MenuBuilder(std::optional<int> middle = {}, const Choice* choice = nullptr)
      : middle_(middle), choice_(choice) {}

  void title(std::string_view text, MenuStyle style = MenuStyle::panel);
  void subtitle(std::string_view text) { menu_.subtitle = text; }
  void picture(Picture picture) { menu_.picture = std::move(picture); }
  void say(std::string_view text, std::string_view heading = {}, Picture picture = {});

  bool button(std::string_view id, std::string_view label, ButtonLook look = {});
  // These two are buttons in the bar. The way out of the screen stands first.
  bool action(std::string_view id, std::string_view label, ButtonLook look = {});
  bool way_out(std::string_view id, std::string_view label, ButtonLook look = {});
  // Call one of these before any tile. `scroll_through` is for a list of `total` things, which
  // opens at `start`. It returns the places of those to offer now, each as one tile.
  void grid(TileGrid grid) { menu_.grid = std::move(grid); }
  std::vector<int> scroll_through(TileGrid grid, int total, int start = 0);
  // The same places with those in view first, which is the order in which to paint their pictures.
  [[nodiscard]] std::vector<int> nearest_places() const;
  // Call it after `scroll_through` to let the player move the tiles. It returns the move that has
  // just been made. The focus goes with the tile, and `reopen_at` is then ignored.
  std::optional<TileMove> reorder_tiles();
  bool tile(std::string_view id, std::string_view label, ButtonLook look);
  bool toggle(std::string_view id, std::string_view label, bool& value);
  bool number(std::string_view id, std::string_view label, int& value, NumberRange range);
  // `position` is that of the chosen option.
  bool list(std::string_view id, std::string_view label, int& position,
            std::vector<std::string> options);
  // One line. Enter in it presses the primary button. A field that is full says so in its note. A
  // value that is over the limit to begin with is kept whole, and the player can only shorten it.
  bool text(std::string_view id, std::string_view label, std::string& value,
            std::size_t most_characters);
  // The same for several lines, with a line feed between each two. Enter in it breaks the line.
  bool lines(std::string_view id, std::string_view label, std::string& value,
             std::size_t most_characters);
  // `rgb` is 0xRRGGBB. A browser reports each colour that the player drags through.
  bool colour(std::string_view id, std::string_view label, int& rgb);
  // Puts a smaller line under the label of the last control, unless that is a field that is full.
  void note(std::string_view text);
  // Lets the last control stand beside its neighbours, as a compact button does.
  void share_row(bool shares) {
    menu_.controls.back().placement = shares ? Placement::compact : Placement::row;
  }

  // After a choice, the screen may have the menu start afresh, with that place in its list in view
  // and the focus on that tile.
  void reopen_at(int place) { reopen_at_ = place; }

  [[nodiscard]] std::optional<int> place_to_reopen_at() const { return reopen_at_; }
  Menu finish();

 private:
  Control& add(ControlKind kind, std::string_view id, std::string_view label);
  bool add_text(ControlKind kind, std::string_view id, std::string_view label, std::string& value,
                std::size_t most_characters);
  [[nodiscard]] bool chosen(std::string_view id) const;

  std::optional<int> middle_;
  const Choice* choice_;
  std::optional<int> reopen_at_;
  Menu menu_;
};

}  // namespace rockfall::app
