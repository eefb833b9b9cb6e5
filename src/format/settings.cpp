#include "format/settings.hpp"

#include <algorithm>

#include "format/bdcff.hpp"

namespace rockfall::format {

Settings read_settings(const Section& section) {
  const auto number = [&](std::string_view key, int usual, int least, int most) {
    return static_cast<int>(
        std::clamp<std::int64_t>(section.integer(key).value_or(usual), least, most));
  };
  const auto flag = [&](std::string_view key) { return section.integer(key) == 1; };
  const Settings usual;
  return {.muted = flag("Muted"),
          .effects_volume = number("EffectsVolume", usual.effects_volume, 0, 100),
          .music_volume = number("MusicVolume", usual.music_volume, 0, 100),
          .speed = number("Speed", usual.speed, slowest_speed, full_speed),
          .repeat_delay_ms = number("RepeatDelay", 0, 0, longest_repeat_delay_ms),
          .left_handed = flag("LeftHanded"),
          .high_contrast = flag("HighContrast"),
          .ghost = section.integer("Ghost") != 0,
          .motion = static_cast<Motion>(number("Motion", 0, 0, static_cast<int>(Motion::full))),
          .full_screen = flag("FullScreen"),
          .keys = std::string(section.value("Keys").value_or(""))};
}

Section section_of(const Settings& settings) {
  Section section("settings");
  section.add("Muted", settings.muted ? 1 : 0);
  section.add("EffectsVolume", settings.effects_volume);
  section.add("MusicVolume", settings.music_volume);
  section.add("Speed", settings.speed);
  section.add("RepeatDelay", settings.repeat_delay_ms);
  section.add("LeftHanded", settings.left_handed ? 1 : 0);
  section.add("HighContrast", settings.high_contrast ? 1 : 0);
  section.add("Ghost", settings.ghost ? 1 : 0);
  section.add("Motion", static_cast<int>(settings.motion));
  section.add("FullScreen", settings.full_screen ? 1 : 0);
  if (!settings.keys.empty()) {
    section.add("Keys", settings.keys);
  }
  return section;
}

}  // namespace rockfall::format
