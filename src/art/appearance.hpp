// The player's choices that change how everything is drawn.
#pragma once

namespace rockfall::art {

struct Appearance {
  float pixel_ratio = 1;  // Device pixels in a CSS pixel.
  bool reduced_motion = false;
  bool high_contrast = false;

  bool operator==(const Appearance&) const = default;
};

}  // namespace rockfall::art
