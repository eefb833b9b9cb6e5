// Keeps account of what is sounding, so that the plain sum of all cues cannot clip.
#pragma once

#include <vector>

#include "sound/clips.hpp"
#include "sound/cue.hpp"

namespace rockfall::sound {

class Headroom {
 public:
  void advance(float seconds);

  // Books the cue, softened if need be, so that all booked cues together stay within `limit` in
  // each channel. Returns its gain, or 0 if too little of it would be left to be worth playing.
  float book(const Cue& cue, float limit);

 private:
  struct Booking {
    LoudnessBound bound;
    float peak = 0;
    float rate = 1;
    float age = 0;  // Seconds; negative until it starts.
  };

  std::vector<Booking> bookings_;
};

}  // namespace rockfall::sound
