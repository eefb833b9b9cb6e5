// What each clip is made of: a few layers of tone and noise, sounded once or as a short tune.
#pragma once

#include <cstdint>
#include <span>

#include "sound/cue.hpp"

namespace rockfall::sound {

enum class Source : std::uint8_t {
  tone,   // A sine.
  noise,  // A band of noise around the pitch.
  grit,   // The same, broken into grains.
};

// A layer swells for `attack` seconds and dies away to nothing at `length`.
struct Layer {
  Source source = Source::tone;
  float hertz = 0;
  float level = 0;
  float length = 0;
  float attack = 0.003F;
  float glide = 1;  // The pitch at the end, as a multiple of the pitch at the start.
};

struct Note {
  int semitones = 0;
  float start = 0;  // Seconds.
  float level = 1;
};

// Every layer sounds for every note. Only the balance of levels matters: clips are normalised.
struct Recipe {
  std::span<const Layer> layers;
  std::span<const Note> notes;  // In order of time.
};

// Tuned clips are written in C major pentatonic.
Recipe recipe_of(Clip clip);

}  // namespace rockfall::sound
