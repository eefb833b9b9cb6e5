// The player's settings, and their section of the save.
#pragma once

#include <cstdint>
#include <string>

namespace rockfall::format {

struct Section;

enum class Motion : std::uint8_t { as_system, reduced, full };

// In per cent of the usual speed.
inline constexpr int slowest_speed = 50;
inline constexpr int full_speed = 100;
inline constexpr int longest_repeat_delay_ms = 1000;

struct Settings {
  bool muted = false;
  int effects_volume = 80;
  int music_volume = 50;
  int speed = full_speed;
  int repeat_delay_ms = 0;  // The least wait before a held direction first repeats.
  bool left_handed = false;
  bool high_contrast = false;
  bool ghost = true;  // Of the player's own best run.
  Motion motion = Motion::as_system;
  bool full_screen = false;  // For hosts that can open that way.
  std::string keys;          // As `input::Bindings` writes them; empty for the usual ones.

  bool operator==(const Settings&) const = default;
};

// A missing key keeps its default, and a number out of range is brought into it.
Settings read_settings(const Section& section);
Section section_of(const Settings& settings);

}  // namespace rockfall::format
