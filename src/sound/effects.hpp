// Which event makes which sound, and each sound's place in the mix.
#pragma once

#include <optional>

#include "cave/event.hpp"
#include "sound/cue.hpp"

namespace rockfall::sound {

// Many events are silent.
std::optional<Clip> clip_for(const Event& event);

struct Part {
  float gain = 0;
  // Of the effects' headroom, how much may be in use with this sound. The cave's din gets least, so
  // that there is always room for what the player must hear.
  float share = 1;
  bool tuned = true;    // It follows the music's key. Otherwise its pitch varies at random.
  float least_gap = 0;  // Between two of them, in seconds.
};

Part part_of(Clip clip);

}  // namespace rockfall::sound
