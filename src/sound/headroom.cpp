#include "sound/headroom.hpp"

#include <algorithm>

#include "sound/signal.hpp"

namespace rockfall::sound {
namespace {

// An audio device takes cues a buffer at a time, so one may start this many seconds late.
constexpr float lateness = 0.025F;
constexpr float least_share = 0.2F;

}  // namespace

void Headroom::advance(float seconds) {
  for (Booking& booking : bookings_) {
    booking.age += seconds;
  }
  std::erase_if(bookings_, [](const Booking& booking) {
    return booking.age * booking.rate > booking.bound.length;
  });
}

float Headroom::book(const Cue& cue, float limit) {
  // It is enough to test the moment at which the cue starts. The bound on each booked cue only
  // falls with time, and a cue that has not started yet is counted at its full loudness.
  float room = limit;
  for (const Booking& booking : bookings_) {
    room -= booking.peak * booking.bound.ceiling((booking.age + cue.delay) * booking.rate);
  }
  const Stereo gains = panned(cue.gain, cue.pan);
  const float peak = std::max(gains.left, gains.right);
  if (room <= least_share * peak) {
    return 0;
  }
  const float share = room < peak ? room / peak : 1;
  bookings_.push_back({bound_of(cue.clip), share * peak, cue.rate, -cue.delay - lateness});
  return share * cue.gain;
}

}  // namespace rockfall::sound
