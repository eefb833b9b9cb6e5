// The arithmetic of sound: sines, pitches and panning. It needs no maths library.
#pragma once

#include <array>

#include "base/assert.hpp"

namespace rockfall::sound {

inline constexpr int octave = 12;  // Semitones.

// The sine of an angle from 0 to 1 turn, by Taylor's series: the error is 100 dB down.
constexpr float sine(float turns) {
  ROCKFALL_SLOW_ASSERT(turns >= 0 && turns <= 1);
  constexpr float pi = 3.14159265F;
  const float centred = 0.5F - turns;
  const float size = centred < 0 ? -centred : centred;
  const float angle = 2 * pi * (size < 0.5F - size ? size : 0.5F - size);
  const float square = angle * angle;
  float series = 1;
  for (const float factor : {1.0F / (8 * 9), 1.0F / (6 * 7), 1.0F / (4 * 5), 1.0F / (2 * 3)}) {
    series = 1 - (square * factor * series);
  }
  return centred < 0 ? -angle * series : angle * series;
}

// The playback speed that raises a sound by so many semitones.
constexpr float transposed(int semitones) {
  constexpr float semitone = 1.05946309F;
  float rate = 1;
  for (int i = 0; i < semitones; ++i) {
    rate *= semitone;
  }
  for (int i = 0; i > semitones; --i) {
    rate /= semitone;
  }
  return rate;
}

// Semitones above the key note of a degree, from 0 up, of the major pentatonic scale. No two of its
// notes clash, so effects and music can sound together at any moment.
constexpr int pentatonic(int degree) {
  ROCKFALL_ASSERT(degree >= 0);
  constexpr std::array scale{0, 2, 4, 7, 9};
  constexpr int size = scale.size();
  return (degree / size * octave) + scale[static_cast<unsigned>(degree % size)];
}

struct Stereo {
  float left = 0;
  float right = 0;
};

// Web Audio's equal-power law for a mono source.
constexpr Stereo panned(float gain, float pan) {
  ROCKFALL_SLOW_ASSERT(pan >= -1 && pan <= 1);
  constexpr float eighth_turn = 0.125F;
  return {gain * sine((1 - pan) * eighth_turn), gain * sine((1 + pan) * eighth_turn)};
}

}  // namespace rockfall::sound
