// Measures of samples, for tests.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace rockfall::test {

inline float peak_of(std::span<const float> samples) {
  float peak = 0;
  for (const float sample : samples) {
    peak = std::max(peak, std::abs(sample));
  }
  return peak;
}

inline double energy_of(std::span<const float> samples) {
  double energy = 0;
  for (const float sample : samples) {
    energy += sample * sample;
  }
  return energy;
}

}  // namespace rockfall::test
