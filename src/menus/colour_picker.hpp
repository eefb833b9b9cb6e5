// The card of swatches that opens over a drawn menu, for one of its colours. Lengths are in units.
#pragma once

#include <optional>

#include "art/ui/painter.hpp"
#include "input/pointer.hpp"
#include "menus/menu.hpp"

namespace rockfall::app {

class ColourPicker {
 public:
  // Its cursor starts on the swatch that is nearest to the control's colour.
  explicit ColourPicker(Control control);

  // `screen` decides which way the hues run.
  void move(Direction direction, Box screen);
  // Of the swatch that the cursor is on.
  [[nodiscard]] Choice choice() const;

  enum class Outcome : std::uint8_t { open, picked, cancelled };
  // A press on anything but a swatch cancels.
  Outcome pointer(PointerPhase phase, Vec at, Box screen);

  void draw(art::Painter& painter) const;

 private:
  Control control_;
  int cursor_;
  bool pressed_ = false;
  bool pressed_on_swatch_ = false;
};

// Where the picker shows a swatch.
Box box_of_swatch(int number, Box screen);

// `rgb` is 0xRRGGBB.
void draw_swatch(art::Painter& painter, Box box, int rgb);

}  // namespace rockfall::app
