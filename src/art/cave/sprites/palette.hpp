// The colours of a cave, which change with its number or its world.
#pragma once

#include "art/image.hpp"
#include "cave/mode.hpp"

namespace rockfall::art {

// A material in light and in shade. Shade is a colour of its own, never just darker.
struct Tones {
  Colour light;
  Colour shade;

  bool operator==(const Tones&) const = default;
};

struct Palette {
  Tones earth;
  Colour rim;     // The lit edge of earth.
  Tones strata;   // Bands of other soils.
  Colour vein;    // Thin seams of ore between the bands.
  Colour accent;  // Mushrooms and crystals.
  Tones tunnel;
  Tones boulder;
  Tones brick;
  Tones steel;
  Colour keyline;     // Outlines things that would be dim on a black tunnel. Usually clear.
  float texture = 1;  // How strongly grain and patches of shade show.
  Tones amoeba{rgb(0xC0FF78), rgb(0x0C7A48)};
  Tones slime{rgb(0x9CC8FF), rgb(0x2838C0)};

  bool operator==(const Palette&) const = default;
};

Palette palette_for(CaveNumber number, bool high_contrast);
// `world` runs from 1 to `world_count`.
Palette palette_of_world(int world, bool high_contrast);

// All that a picture of a thing depends on, besides its frame.
struct Style {
  int cell = 0;  // In pixels.
  Palette palette;

  bool operator==(const Style&) const = default;
};

// Outlines, and the deepest shadow.
inline constexpr Colour outline_ink = rgb(0x120B18);
inline constexpr Colour pure_white = rgb(0xFFFFFF);

}  // namespace rockfall::art
