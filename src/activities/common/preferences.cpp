#include "activities/common/preferences.hpp"

#include <algorithm>

namespace rockfall::app {

Preferences::Preferences(SaveKeeper& saves, sound::Director& director, Features features)
    : saves_(saves), director_(director), features_(features), uses_touch_(features.touch) {
  apply();
}

void Preferences::change(const format::Settings& settings) {
  format::Save save = saves_.save();
  if (settings.music_volume != save.settings.music_volume) {
    director_.sample_music();
  }
  save.settings = settings;
  saves_.keep(save);
  apply();
}

void Preferences::apply() {
  director_.set_volumes({settings().effects_volume, settings().music_volume, settings().muted});
  legend_.set_bindings(input::Bindings(settings().keys));
}

void Preferences::follow_system(const System& system) {
  if (features_.can_open_full_screen && system.full_screen != system_.full_screen) {
    format::Settings changed = settings();
    changed.full_screen = system.full_screen;
    change(changed);
  }
  system_ = system;
}

void Preferences::resize(Size size, float pixel_ratio) {
  screen_ = {std::max(size.width, 1), std::max(size.height, 1)};
  pixel_ratio_ = pixel_ratio;
}

Vec Preferences::screen_in_units() const {
  return Vec{static_cast<float>(screen_.width), static_cast<float>(screen_.height)} * (1 / unit());
}

art::Appearance Preferences::appearance() const {
  const format::Motion motion = settings().motion;
  return {.pixel_ratio = pixel_ratio_,
          .reduced_motion = motion == format::Motion::as_system ? system_.reduced_motion
                                                                : motion == format::Motion::reduced,
          .high_contrast = settings().high_contrast};
}

}  // namespace rockfall::app
