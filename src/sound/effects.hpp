// Which event makes which sound, and each sound's place in the mix.
#pragma once

#include <optional>

#include "cave/event.hpp"
#include "sound/cue.hpp"

namespace rockfall::sound {

// There is no clip for an event that is silent.
std::optional<Clip> clip_for(const Event& event);

struct MixSettings {
  float gain = 0;
  // How much of the effects' headroom may be in use once this sound is added. The background noise
  // of the cave gets least, so that there is always room for what the player must hear.
  float share = 1;
  bool tuned = true;    // It follows the music's key. Otherwise its pitch varies at random.
  float least_gap = 0;  // The seconds that must pass before it sounds again.
};

MixSettings mix_settings_of(Clip clip);

}  // namespace rockfall::sound
