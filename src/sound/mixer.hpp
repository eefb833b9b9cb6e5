// Plays cues into stereo samples as a browser would, for hosts without Web Audio.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "sound/cue.hpp"
#include "sound/signal.hpp"

namespace rockfall::sound {

class Mixer {
 public:
  // The cue's delay counts from the next sample rendered. An unplayable cue is ignored.
  void play(const Cue& cue);

  // Overwrites the buffer with the next samples, left first, at `sample_rate`.
  void render(std::span<float> interleaved_stereo);

  // Drops the cues that are waiting, and fades the others out too quickly to hear but not to click.
  void silence();

  [[nodiscard]] bool idle() const { return voices_.empty(); }

 private:
  struct Voice {
    Clip clip = Clip::dig;
    Stereo gain;
    double rate = 1;
    double position = 0;  // In the clip's samples; negative while the cue waits.
    float fade = 1;
    float fade_per_sample = 0;
  };

  [[nodiscard]] bool has_ended(const Voice& voice) const;
  void add_voice(Voice& voice, std::span<float> interleaved_stereo) const;

  std::array<std::vector<float>, clip_count> clips_;  // Each is made when first played.
  std::vector<Voice> voices_;
};

}  // namespace rockfall::sound
