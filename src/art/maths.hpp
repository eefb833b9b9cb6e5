// The small sums that drawing and animation share.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "base/pixels.hpp"
#include "cave/geometry.hpp"

namespace rockfall::art {

inline constexpr float full_turn = 2 * std::numbers::pi_v<float>;

constexpr float real(int value) {
  return static_cast<float>(value);
}

inline int floored(float value) {
  return static_cast<int>(std::floor(value));
}

inline int nearest_whole(float value) {
  return floored(value + 0.5F);
}

// A remainder that is never negative.
constexpr int wrapped(int value, int period) {
  return ((value % period) + period) % period;
}

constexpr float between(float from, float to, float share) {
  return from + ((to - from) * share);
}

// Rises evenly from 0 at `from` to 1 at `to`, and stays level beyond them.
constexpr float ramp(float from, float to, float value) {
  // With constant ends, this leaves no division to do for each pixel.
  const float share = (value - from) * (1 / (to - from));
  const float floor = share > 0 ? share : 0;
  return floor < 1 ? floor : 1;
}

constexpr float smooth_ramp(float from, float to, float value) {
  const float share = ramp(from, to, value);
  return share * share * (3 - (2 * share));
}

// Starts fast and slows to a stop.
constexpr float eased_out(float share) {
  return share * (2 - share);
}

constexpr Vec vec_of(Point at) {
  return {real(at.x), real(at.y)};
}

constexpr float dot(Vec a, Vec b) {
  return (a.x * b.x) + (a.y * b.y);
}

inline float length(Vec arm) {
  return std::sqrt(dot(arm, arm));
}

// A sine wave, which goes from -1 to 1 and back once in a turn.
float wave(float turns);

// The unit vector at an angle, which is measured in turns clockwise from the right.
inline Vec heading(float turns) {
  return {wave(turns + 0.25F), wave(turns)};
}

// Rotates a vector. `turn` is the result of `heading` for the angle.
constexpr Vec turned(Vec arm, Vec turn) {
  return {(arm.x * turn.x) - (arm.y * turn.y), (arm.x * turn.y) + (arm.y * turn.x)};
}

// A number from 0 up to 1 that looks random, and is always the same for a place and a salt.
constexpr float chance(Point at, int salt = 0) {
  std::uint32_t bits = (static_cast<std::uint32_t>(at.x) * 0x9E3779B1U) ^
                       (static_cast<std::uint32_t>(at.y) * 0x85EBCA77U) ^
                       (static_cast<std::uint32_t>(salt + 1) * 0xC2B2AE3DU);
  bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
  bits = (bits ^ (bits >> 13U)) * 0x297A2D39U;
  return static_cast<float>(bits >> 8U) / static_cast<float>(1U << 24U);
}

// Like `chance`, but from -1 to 1.
constexpr float scatter(Point at, int salt = 0) {
  return (2 * chance(at, salt)) - 1;
}

// Like `chance`, but a whole number from 0 to `count - 1`.
constexpr int choice(int count, Point at, int salt = 0) {
  return static_cast<int>(chance(at, salt) * real(count));
}

}  // namespace rockfall::art
