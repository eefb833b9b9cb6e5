// The units of simulated time.
#pragma once

#include <compare>
#include <cstdint>

namespace rockfall {

// A count of steps. The player gives at most one move a step.
using Steps = std::int32_t;
inline constexpr Steps steps_per_second = 60;

// A length of time in thirds of a millisecond, so that a step and a millisecond are both whole.
struct Duration {
  std::int64_t thirds = 0;

  friend constexpr auto operator<=>(const Duration& a, const Duration& b) {
    return a.thirds <=> b.thirds;
  }
  friend constexpr bool operator==(Duration, Duration) = default;
  friend constexpr Duration operator+(Duration a, Duration b) { return {a.thirds + b.thirds}; }
  friend constexpr Duration operator-(Duration a, Duration b) { return {a.thirds - b.thirds}; }
  constexpr Duration& operator+=(Duration other) { return *this = *this + other; }
  constexpr Duration& operator-=(Duration other) { return *this = *this - other; }

  // For animation only: the rules never use fractions.
  [[nodiscard]] constexpr float seconds() const { return static_cast<float>(thirds) / 3000.0F; }
};

constexpr Duration milliseconds(std::int64_t count) {
  return {3 * count};
}

// The fewest whole units that last at least as long as `time`, which must not be negative.
constexpr std::int64_t units_covering(Duration time, Duration unit) {
  return (time.thirds + unit.thirds - 1) / unit.thirds;
}

inline constexpr Duration step_length{50};

// Under the Dash and Rockfall rules, whose steps all have one length.
constexpr Duration duration_of(Steps steps) {
  return {steps * step_length.thirds};
}

}  // namespace rockfall
