// Draws a menu as quads, and turns the pointer into choices, for hosts with no controls of their
// own.
#pragma once

#include <memory>
#include <optional>

#include "art/appearance.hpp"
#include "art/canvas.hpp"
#include "cave/time.hpp"
#include "input/pointer.hpp"
#include "menus/drawn_field.hpp"
#include "menus/menu.hpp"

namespace rockfall::app {

class DrawnMenu {
 public:
  struct Response {
    std::optional<int> focus;
    std::optional<Choice> choice;
  };

  DrawnMenu();
  DrawnMenu(const DrawnMenu&) = delete;
  DrawnMenu& operator=(const DrawnMenu&) = delete;
  ~DrawnMenu();

  // Call after drawing the cave, which this dims. `menu` is null while there is none.
  void draw(art::Canvas& canvas, const Menu* menu, const art::Appearance& appearance);
  // The place in the menu's list that was last drawn in the middle of the view.
  [[nodiscard]] int middle_of_list(const Menu& menu) const;
  // Time must be let pass for as long as it `needs_time`: to tell a double click or a long press,
  // and to scroll under a tile that is carried.
  void advance(Duration elapsed);
  [[nodiscard]] bool needs_time() const;
  // Call it first for every pointer event, whether a menu is open or not.
  void note(const Pointer& pointer);
  // Goes by what was last drawn. It ignores a menu that has not been drawn yet, and in one that has
  // just opened it ignores the second half of a double click.
  Response pointer(const Menu& menu, const Pointer& pointer);
  // In device pixels downwards.
  void scroll(float pixels);
  // -1 is up and 1 is down. True if there was text to scroll to, so the focus should stay.
  bool scroll_by_key(int direction);

  // The menu's focus must be on a field, which this brings into view.
  DrawnField& use_field(const Menu& menu);
  // A number that was half typed is shown as it stands.
  void leave_field();

  // The picker is for the colour that has the focus. While it is open, it takes the menu's keys.
  void open_picker(const Menu& menu);
  [[nodiscard]] bool picking() const;
  void move_in_picker(Direction direction);
  // Closes the picker.
  Choice pick();
  // Closes the picker, or puts back a tile that is carried. False if there was neither.
  bool cancel();

  // These are for the state report, and go by what was last drawn. Boxes are in device pixels.
  [[nodiscard]] std::vector<Box> boxes_of_controls(const Menu& menu) const;
  [[nodiscard]] const DrawnField* field() const;
  [[nodiscard]] std::optional<TileMove> carried_tile() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace rockfall::app
