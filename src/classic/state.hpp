// A classic game at the end of a frame, as a plain value.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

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

// All the cells of one kind of amoeba.
struct Colony {
  AmoebaState state = AmoebaState::asleep;
  bool is_fast = false;
  Milliseconds timer = 0;

  bool operator==(const Colony&) const = default;
};

// The board knows which way gravity pulls now.
struct Gravity {
  bool armed = false;      // A switch would work.
  bool suspended = false;  // A miner stirs the pot, or died doing so.
  Direction next = Direction::down;
  Milliseconds timer = 0;  // Until it turns that way.

  bool operator==(const Gravity&) const = default;
};

// The beat of things that act in one frame, and then rest for `delay` frames.
struct Rhythm {
  std::int64_t delay = 0;
  std::int64_t wait = 0;

  bool operator==(const Rhythm&) const = default;
  [[nodiscard]] bool is_due() const { return wait == 0; }
  void pass_frame() { wait = is_due() ? delay : wait - 1; }
};

struct BrokenWall {
  Spot at = 0;
  int frames_left = 0;  // Until it comes back.

  bool operator==(const BrokenWall&) const = default;
};

struct Hammer {
  bool held = false;
  int frames_left = 0;  // Until it breaks through.
  std::vector<BrokenWall> broken_walls;

  bool operator==(const Hammer&) const = default;
};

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
  bool replicators_on = true;
  bool belts_on = true;
  bool belts_reversed = false;
  MagicWallState magic_wall = MagicWallState::idle;
  std::array<int, 3> keys{};
  std::int64_t skeletons = 0;
  Colony amoeba;
  Colony second_amoeba;
  Gravity gravity;
  Rhythm biters;
  Rhythm replicators;
  Hammer hammer;
  std::array<std::uint16_t, 16> past_leads{};  // A ring, with a place for each of the last frames.

  Milliseconds clock = 0;
  Milliseconds start_timer = 0;
  Milliseconds magic_wall_timer = 0;
  Milliseconds reversal_timer = 0;
  Milliseconds frame_length = 0;  // Of the last frame.
  int animation_load = 0;         // What drawing the start grid's creatures adds to every frame.

  bool operator==(const State&) const = default;

  // During a frame: where the lead was sixteen frames ago, which is where chasing boulders go.
  std::uint16_t& old_lead() {
    return past_leads[static_cast<std::size_t>(frames) % past_leads.size()];
  }
  // How many keys are held of the kind of this key or door.
  int& keys_for(Element element) { return keys[facts_of(element).look.stage - 1]; }
  [[nodiscard]] int keys_for(Element element) const {
    return keys[facts_of(element).look.stage - 1];
  }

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
