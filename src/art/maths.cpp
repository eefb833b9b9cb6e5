#include "art/maths.hpp"

namespace rockfall::art {

// By Taylor's series over a quarter of a turn, which is as exact as a float. `std::sin` would add
// 5 KB to the page, most of it for reducing huge angles, which is trivial when they are in turns.
float wave(float turns) {
  constexpr int last_power = 13;
  const float centred = turns - std::floor(turns + 0.5F);
  const float size = std::abs(centred);
  const float angle = std::copysign(std::min(size, 0.5F - size), centred) * full_turn;
  float series = 1;
  for (int power = last_power; power > 1; power -= 2) {
    series = 1 - (angle * angle * (1 / real(power * (power - 1))) * series);
  }
  return angle * series;
}

}  // namespace rockfall::art
