#include "sound/mixer.hpp"

#include <algorithm>
#include <cmath>

#include "base/assert.hpp"
#include "sound/clips.hpp"

namespace rockfall::sound {
namespace {

constexpr float fade_seconds = 0.008F;

bool is_playable(const Cue& cue) {
  return static_cast<std::size_t>(cue.clip) < clip_count && cue.rate > 0 &&
         std::isfinite(cue.gain + cue.pan + cue.rate + cue.delay);
}

float sample_at(std::span<const float> clip, double position) {
  const auto index = static_cast<std::size_t>(position);
  const auto fraction = static_cast<float>(position - static_cast<double>(index));
  return clip[index] + ((clip[index + 1] - clip[index]) * fraction);
}

}  // namespace

void Mixer::play(const Cue& cue) {
  if (!is_playable(cue)) {
    return;
  }
  std::vector<float>& clip = clips_[static_cast<std::size_t>(cue.clip)];
  if (clip.empty()) {
    clip = synthesise(cue.clip);
  }
  const double delay = std::max(cue.delay, 0.0F);
  voices_.push_back({.clip = cue.clip,
                     .gain = panned(cue.gain, std::clamp(cue.pan, -1.0F, 1.0F)),
                     .rate = cue.rate,
                     .position = -delay * sample_rate * cue.rate});
}

void Mixer::render(std::span<float> interleaved_stereo) {
  ROCKFALL_SLOW_ASSERT(interleaved_stereo.size() % 2 == 0);
  std::ranges::fill(interleaved_stereo, 0.0F);
  for (Voice& voice : voices_) {
    add_voice(voice, interleaved_stereo);
  }
  std::erase_if(voices_, [this](const Voice& voice) { return has_ended(voice); });
}

void Mixer::silence() {
  std::erase_if(voices_, [](const Voice& voice) { return voice.position <= 0; });
  for (Voice& voice : voices_) {
    voice.fade_per_sample = 1 / (fade_seconds * sample_rate);
  }
}

bool Mixer::has_ended(const Voice& voice) const {
  const std::size_t last = clips_[static_cast<std::size_t>(voice.clip)].size() - 1;
  return voice.fade <= 0 || voice.position >= static_cast<double>(last);
}

void Mixer::add_voice(Voice& voice, std::span<float> interleaved_stereo) const {
  const std::span<const float> clip = clips_[static_cast<std::size_t>(voice.clip)];
  for (std::size_t i = 0; i + 1 < interleaved_stereo.size() && !has_ended(voice); i += 2) {
    if (voice.position >= 0) {
      const float sample = sample_at(clip, voice.position) * voice.fade;
      interleaved_stereo[i] += sample * voice.gain.left;
      interleaved_stereo[i + 1] += sample * voice.gain.right;
    }
    voice.position += voice.rate;
    voice.fade -= voice.fade_per_sample;
  }
}

}  // namespace rockfall::sound
