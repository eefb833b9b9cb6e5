#include "sound/clips.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "base/random.hpp"
#include "sound/recipes.hpp"
#include "sound/signal.hpp"

namespace rockfall::sound {
namespace {

constexpr float sample_length = 1.0F / sample_rate;

std::size_t samples_in(float seconds) {
  return static_cast<std::size_t>(seconds * sample_rate);
}

// The coefficient that makes the oscillator or the filter below ring at a pitch.
float tuning_for(float hertz) {
  return 2 * sine(hertz * sample_length / 2);
}

// This is Minsky's circle algorithm. It makes a sine wave with two multiplications a sample, and
// its level holds steady while its pitch glides.
class Tone {
 public:
  float next(float tuning) {
    sine_ += tuning * cosine_;
    cosine_ -= tuning * sine_;
    return sine_;
  }

 private:
  float sine_ = 0;
  float cosine_ = 1;
};

// Chamberlin's state-variable filter, at a Q of 1.
struct Filter {
  float low = 0;
  float band = 0;

  void feed(float input, float tuning) {
    low += tuning * band;
    band += tuning * (input - low - band);
  }
};

class Noise {
 public:
  Noise(std::uint64_t seed, bool grainy) : random_(seed), grainy_(grainy) {}

  float next(float tuning) {
    // A narrower band holds less power, so it is fed more.
    const float white = ((2 * fraction()) - 1) / std::sqrt(tuning);
    band_pass_.feed(grainy_ ? white * next_grain() : white, tuning);
    // The band-pass filter alone lets through enough high frequencies to hiss.
    low_pass_.feed(band_pass_.band, 2 * tuning);
    return low_pass_.low;
  }

 private:
  float fraction() {
    constexpr int steps = 1 << 16;
    return static_cast<float>(random_.below(steps)) / steps;
  }

  float next_grain() {
    constexpr int mean_spacing = sample_rate / 160;
    constexpr float decay = 0.994F;
    constexpr float between_grains = 0.3F;
    grain_ = random_.below(mean_spacing) == 0 ? 1 : grain_ * decay;
    return between_grains + grain_;
  }

  Random random_;
  bool grainy_;
  float grain_ = 1;
  Filter band_pass_;
  Filter low_pass_;
};

// Both ends are flat at zero, which is what keeps a layer from clicking.
float envelope(float attack_done, float length_done) {
  const float rise = std::min(attack_done, 1.0F);
  const float left = 1 - length_done;
  return rise * rise * (3 - (2 * rise)) * left * left * left;
}

void add_layer(const Layer& layer, const Note& note, std::span<float> clip) {
  const std::span<float> samples = clip.subspan(samples_in(note.start), samples_in(layer.length));
  const float hertz = layer.hertz * transposed(note.semitones);
  const float first_tuning = tuning_for(hertz);
  const float glide = tuning_for(hertz * layer.glide) - first_tuning;
  const float attack_per_sample = sample_length / layer.attack;
  const float length_per_sample = sample_length / layer.length;
  const float level = layer.level * note.level;
  Tone tone;
  Noise noise(static_cast<std::uint64_t>(layer.hertz), layer.source == Source::grit);
  float count = 0;
  for (float& sample : samples) {
    const float length_done = count * length_per_sample;
    const float tuning = first_tuning + (glide * length_done);
    const float wave = layer.source == Source::tone ? tone.next(tuning) : noise.next(tuning);
    sample += wave * level * envelope(count * attack_per_sample, length_done);
    ++count;
  }
}

// Makes the clip as loud as its bound allows.
void fit(std::span<float> clip, const LoudnessBound& bound) {
  float excess = 0;
  float count = 0;
  for (const float sample : clip) {
    const float ceiling = bound.ceiling(count * sample_length);
    if (ceiling > 0 && std::abs(sample) > excess * ceiling) {
      excess = std::abs(sample) / ceiling;
    }
    ++count;
  }
  for (float& sample : clip) {
    sample /= excess;
  }
}

}  // namespace

float LoudnessBound::ceiling(float seconds) const {
  const float left = std::clamp((length - seconds) / (length - hold), 0.0F, 1.0F);
  return left * left;
}

LoudnessBound bound_of(Clip clip) {
  const Recipe recipe = recipe_of(clip);
  const float last_note = recipe.notes.back().start;
  LoudnessBound bound;
  for (const Layer& layer : recipe.layers) {
    bound.hold = std::max(bound.hold, last_note + layer.attack);
    bound.length = std::max(bound.length, last_note + layer.length);
  }
  return bound;
}

std::vector<float> synthesise(Clip clip) {
  constexpr std::size_t closing_zeros = 2;
  const Recipe recipe = recipe_of(clip);
  const LoudnessBound bound = bound_of(clip);
  std::vector<float> samples(samples_in(bound.length) + closing_zeros);
  for (const Note& note : recipe.notes) {
    for (const Layer& layer : recipe.layers) {
      add_layer(layer, note, samples);
    }
  }
  fit(samples, bound);
  return samples;
}

}  // namespace rockfall::sound
