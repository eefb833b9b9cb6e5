// The inside of `DrawnMenu`, which its three source files share. Lengths are in units.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "menus/colour_picker.hpp"
#include "menus/drawn_menu.hpp"
#include "menus/drawn_menu_controls.hpp"
#include "menus/drawn_menu_layout.hpp"
#include "menus/tile_drag.hpp"

namespace rockfall::app {

struct DrawnMenu::Parts {
  struct Target {
    int control = 0;
    ControlPart part = ControlPart::body;

    bool operator==(const Target&) const = default;
  };

  struct Press {
    int pointer = 0;
    Vec start;
    float start_scroll = 0;
    std::optional<Target> target;  // Gone once the press has become a drag.
    bool on_scroll_bar = false;
    bool touch = false;
    bool scrolling = false;
    bool selecting = false;
    std::optional<TileDrag> tile;  // The one that was pressed, if it can be moved.
    bool carrying = false;         // That tile has been picked up.
    Duration held;
  };

  struct LastPress {
    Vec at;
    std::optional<std::string> surface;  // The menu or the picker that it was made in, if any.
    Duration time_left;                  // In which another press there makes it a double click.
  };

  // Holding the picture keeps its address from being used for another.
  struct KnownPicture {
    Picture picture;
    std::uint64_t key = 0;
  };

  // These keep the layout, the scrolling and the field in step with the menu.
  [[nodiscard]] float furthest_scroll() const;
  void scroll_to(float place);
  // Moves by whole pixels, so that nothing shimmers.
  [[nodiscard]] Box on_screen(Box content) const;
  [[nodiscard]] Box box_of_control(int position) const;
  // Whether the layout is that of this menu.
  [[nodiscard]] bool has_drawn(const Menu& menu) const;
  void attach_field(const Menu& menu, int position);
  // Nothing if the focus is in the bar.
  [[nodiscard]] std::optional<Box> focused_box() const;
  void reveal_focus();
  void follow(const Menu& menu);
  // A field of another menu may have the same id.
  void note_opening(const Menu& menu);
  void follow_field(const Menu& menu);

  // These are in drawn_menu_pointer.cpp.
  [[nodiscard]] std::optional<std::string> surface() const;
  [[nodiscard]] const TileDrag* carried() const;
  [[nodiscard]] std::optional<Target> target_at(const Menu& menu, Vec at) const;
  void begin_press(const Menu& menu, const Pointer& pointer, Vec at, std::optional<Target> target);
  // A mouse selects text or carries a tile at once. A finger scrolls, unless it has gone sideways
  // in a field or has rested on a tile.
  void drag(const Menu& menu, Press& held, Vec at);
  std::optional<Choice> release(const Menu& menu, std::optional<Target> target);

  // These are in drawn_menu_painting.cpp.
  void draw_card(const Menu& menu, const art::Appearance& appearance);
  // `box` is on the screen.
  void draw_picture(const Picture& picture, Box box, float opacity = 1);
  void draw_whole_tile(const TileGrid& grid, const Control& tile, Box box, bool focused);
  void draw_control_at(const Menu& menu, int position);
  void draw_content(const Menu& menu);
  // It is shrunk towards the pointer, so that it never hides the whole of its landing place.
  void draw_carried_tile(const TileGrid& grid, const TileDrag& drag);
  void draw_scroll_bar();

  art::Painter painter;
  MenuLayout layout;
  std::optional<std::string> menu_id;
  int openings = 0;
  int focus_moves = 0;
  int focus = 0;
  int bar_start = 0;  // The position of the first control that does not scroll.
  float scroll = 0;
  std::optional<Press> press;
  Vec pointer_at;
  DrawnField field{painter.font()};
  int field_openings = 0;
  bool shows_field = false;
  bool field_wanted = false;  // A key was used in it, so it is to be brought into view.
  std::optional<ColourPicker> picker;
  Box screen;
  LastPress last_press;
  bool second_half = false;  // The newest press is that of a double click which opened the menu.
  std::vector<KnownPicture> pictures;
  std::uint64_t pictures_seen = 0;
};

}  // namespace rockfall::app
