// Draws a menu as quads, and turns the pointer into choices, for hosts with no controls of their
// own.
#pragma once

#include <memory>
#include <optional>

#include "art/appearance.hpp"
#include "art/canvas.hpp"
#include "cave/time.hpp"
#include "input/pointer.hpp"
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
  // Nothing here moves by itself, but time must be let pass for as long as it is `settling`.
  void advance(Duration elapsed);
  [[nodiscard]] bool settling() const;
  // Call it first for every pointer event, whether a menu is open or not.
  void note(const Pointer& pointer);
  // Goes by what was last drawn. It ignores a menu that has not been drawn yet, and in one that has
  // just opened it ignores the second half of a double click.
  Response pointer(const Menu& menu, const Pointer& pointer);
  // In device pixels downwards.
  void scroll(float pixels);
  // -1 is up and 1 is down. True if there was text to scroll to, so the focus should stay.
  bool scroll_by_key(int direction);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace rockfall::app
