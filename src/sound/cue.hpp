// The game's sounds by name, and a request to play one.
#pragma once

#include <cstddef>
#include <cstdint>

namespace rockfall::sound {

enum class Clip : std::uint8_t {
  dig,
  step,
  push,
  boulder_landing,
  diamond_landing,
  collect,
  exit_opening,
  explosion,
  death,
  time_out,
  clock,
  win,
  menu_move,
  menu_choose,
  menu_back,
  cave_start,
  extra_life,
  game_over,
  hint,
  rewind,  // It is asked for in every frame of a rewind, and repeats as a soft whirr.
  snap,
  amoeba,
  slime,
  acid,
  wall_growing,
  milling,
  hatching,
  pickup,
  lever,
  fuse,
  heavy_landing,
  soft_landing,
  bite,
  pop,
  crack,
  pound,
  teleport,
  door,
  gravity,
  stir,
  replicate,
  rocket,
  sizzle,
  water,
  wail,
  moo,
  mallet,  // These three play the music's melody.
  music_box,
  pluck,  // It also plays the bass.
  pad,    // The music's chords.
};

inline constexpr std::size_t clip_count = static_cast<std::size_t>(Clip::pad) + 1;

// Every clip has this rate, and so has the mixer's output.
inline constexpr int sample_rate = 48000;

// The fields mean what they do in Web Audio: a buffer source, a gain and a stereo panner.
struct Cue {
  Clip clip = Clip::dig;
  float gain = 1;
  float pan = 0;    // From -1, left, to 1, right, at equal power.
  float rate = 1;   // Playback speed.
  float delay = 0;  // Seconds from now.

  bool operator==(const Cue&) const = default;
};

}  // namespace rockfall::sound
