#include "format/settings.hpp"

#include "format/bdcff.hpp"

namespace rockfall::format {

Settings read_settings(const Section& section) {
  const auto number = [&](std::string_view key, int usual, int least, int most) {
    return section.integer_within(key, least, most).value_or(usual);
  };
  const Settings usual;
  return {.muted = section.flag("Muted"),
          .effects_volume = number("EffectsVolume", usual.effects_volume, 0, 100),
          .music_volume = number("MusicVolume", usual.music_volume, 0, 100),
          .speed = number("Speed", usual.speed, slowest_speed, full_speed),
          .repeat_delay_ms = number("RepeatDelay", 0, 0, longest_repeat_delay_ms),
          .left_handed = section.flag("LeftHanded"),
          .high_contrast = section.flag("HighContrast"),
          .ghost = section.integer("Ghost") != 0,
          .motion = static_cast<Motion>(number("Motion", 0, 0, static_cast<int>(Motion::full))),
          .full_screen = section.flag("FullScreen"),
          .keys = std::string(section.value("Keys").value_or(""))};
}

Section section_of(const Settings& settings) {
  Section section("settings");
  section.add_flag("Muted", settings.muted);
  section.add("EffectsVolume", settings.effects_volume);
  section.add("MusicVolume", settings.music_volume);
  section.add("Speed", settings.speed);
  section.add("RepeatDelay", settings.repeat_delay_ms);
  section.add_flag("LeftHanded", settings.left_handed);
  section.add_flag("HighContrast", settings.high_contrast);
  section.add_flag("Ghost", settings.ghost);
  section.add("Motion", static_cast<int>(settings.motion));
  section.add_flag("FullScreen", settings.full_screen);
  if (!settings.keys.empty()) {
    section.add("Keys", settings.keys);
  }
  return section;
}

}  // namespace rockfall::format
