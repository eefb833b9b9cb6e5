// Draws a menu as quads, and turns the pointer into choices, for hosts with no controls of their
// own.
#pragma once

#include <memory>
#include <optional>

#include "app/menus/menu.hpp"
#include "art/appearance.hpp"
#include "art/canvas.hpp"
#include "input/pointer.hpp"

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

  // Call after drawing the cave, which this dims. Nothing here moves by itself.
  void draw(art::Canvas& canvas, const Menu& menu, const art::Appearance& appearance);
  // Goes by what was last drawn, and ignores a menu that has not been drawn yet.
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
