// Plays cues on the sound device, or does nothing where there is none.
#pragma once

#include <optional>
#include <span>

#include "desktop/sdl.hpp"
#include "sound/mixer.hpp"

namespace rockfall::desktop {

class Speaker {
 public:
  Speaker() = default;
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  std::optional<Error> open();
  void play(std::span<const sound::Cue> cues);
  void silence();

 private:
  static void fill(void* speaker, Uint8* buffer, int bytes);

  SDL_AudioDeviceID device_ = 0;
  sound::Mixer mixer_;  // Shared with SDL's sound thread, under the device's lock.
};

}  // namespace rockfall::desktop
