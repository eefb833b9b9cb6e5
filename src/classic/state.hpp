// A classic game at the end of a frame, as a plain value.
#pragma once

#include <cstdint>

#include "classic/board.hpp"
#include "classic/random.hpp"

namespace rockfall::classic {

using Milliseconds = std::int64_t;
inline constexpr Milliseconds pal_second = 1200;
inline constexpr Milliseconds ntsc_second = 1000;

// Shared by all of a cave's miners. The numbers go into the hash.
enum class MinerStatus : std::uint8_t { waiting, alive, dead, timeout, exited };
enum class AmoebaState : std::uint8_t { asleep, growing, overgrown, smothered };
enum class MagicWallState : std::uint8_t { idle, milling, spent };

struct State {
  Settings settings;
  Looks looks;
  Board board;
  Twister random;
  C64Random c64_random;

  Steps frames = 0;
  MinerStatus miner_status = MinerStatus::waiting;
  bool started = false;
  Spot lead = 0;    // Where the camera looks, and where giving up strikes.
  int absence = 0;  // Frames since a miner, or one to come, last had a turn.
  bool doll_hurt = false;
  bool doomed = false;
  Killer killer;

  std::int64_t score = 0;
  std::int64_t quota = 0;
  int diamonds = 0;
  bool quota_met = false;
  bool has_key = false;
  bool has_sweet = false;
  bool flies_reversed = false;
  bool walls_turned = false;
  AmoebaState amoeba = AmoebaState::asleep;
  bool amoeba_is_fast = false;
  MagicWallState magic_wall = MagicWallState::idle;

  Milliseconds clock = 0;
  Milliseconds start_timer = 0;
  Milliseconds amoeba_timer = 0;
  Milliseconds magic_wall_timer = 0;
  Milliseconds reversal_timer = 0;
  Milliseconds frame_length = 0;  // Of the last frame.
  int animation_load = 0;         // What drawing the start grid's creatures adds to every frame.

  bool operator==(const State&) const = default;

  [[nodiscard]] Milliseconds cave_seconds(std::int64_t count) const {
    return count * (settings.timing.pal ? pal_second : ntsc_second);
  }
  // Rounded up.
  [[nodiscard]] std::int64_t seconds_shown() const {
    return (clock + cave_seconds(1) - 1) / cave_seconds(1);
  }
  // The top left of the window.
  [[nodiscard]] Point origin() const { return looks.window ? looks.window->low : Point{}; }
  // Counted from there.
  [[nodiscard]] Point place_of(Spot at) const { return board.point_of(at) - origin(); }
};

}  // namespace rockfall::classic
