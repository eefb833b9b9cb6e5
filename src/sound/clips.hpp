// Turns a clip's recipe into samples.
#pragma once

#include <vector>

#include "sound/cue.hpp"

namespace rockfall::sound {

// The samples are mono, at `sample_rate`, and the same every time. They start and end at zero, and
// stay within ±1.
std::vector<float> synthesise(Clip clip);

// A bound on a clip's loudness over time, known without synthesising it.
struct LoudnessBound {
  float hold = 0;    // Seconds until the bound starts to fall from 1.
  float length = 0;  // Seconds until it reaches 0 and the clip ends.

  // No sample at or after that time is larger.
  [[nodiscard]] float ceiling(float seconds) const;
};

LoudnessBound bound_of(Clip clip);

}  // namespace rockfall::sound
