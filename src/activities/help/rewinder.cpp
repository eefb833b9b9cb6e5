#include "activities/help/rewinder.hpp"

#include <algorithm>

namespace rockfall::app {
namespace {

constexpr Duration shortest_rewind = milliseconds(250);
constexpr Steps fewest_steps = 3;
// Speeds are in hundredths of the forward pace.
constexpr std::int64_t forward_speed = 100;
constexpr std::int64_t first_speed = 150;
constexpr std::int64_t top_speed = 1000;
constexpr Duration time_to_top_speed = milliseconds(4000);

std::int64_t speed_after(Duration held) {
  const std::int64_t gained = (top_speed - first_speed) * held.thirds / time_to_top_speed.thirds;
  return std::min(first_speed + gained, top_speed);
}

}  // namespace

Steps Rewinder::advance(Duration elapsed) {
  if (finished()) {
    return 0;
  }
  owed_.thirds += elapsed.thirds * speed_after(lasted_) / forward_speed;
  lasted_ += elapsed;
  const auto steps = static_cast<Steps>(owed_.thirds / step_.thirds);
  owed_.thirds %= step_.thirds;
  gone_ += steps;
  return steps;
}

int Rewinder::speed() const {
  return static_cast<int>((speed_after(lasted_) + forward_speed - 1) / forward_speed);
}

bool Rewinder::finished() const {
  return !held_ && gone_ >= fewest_steps && gone_ * step_.thirds >= shortest_rewind.thirds;
}

}  // namespace rockfall::app
