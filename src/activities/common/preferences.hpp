// How the player likes the game: the settings, and what the host and the devices in use add to
// them.
#pragma once

#include "art/frame.hpp"
#include "art/ui/theme.hpp"
#include "base/pixels.hpp"
#include "input/legend.hpp"
#include "platform/platform.hpp"
#include "sound/director.hpp"
#include "storage/save_keeper.hpp"

namespace rockfall::app {

class Preferences {
 public:
  Preferences(SaveKeeper& saves, sound::Director& director, Features features);

  void change(const format::Settings& settings);
  // Puts the save's settings into effect, after an import or another tab has changed them.
  void apply();
  void follow_system(const System& system);
  // `size` is in device pixels.
  void resize(Size size, float pixel_ratio);
  void set_uses_touch(bool touch) { uses_touch_ = touch; }

  [[nodiscard]] const format::Settings& settings() const { return saves_.save().settings; }
  [[nodiscard]] art::Appearance appearance() const;
  [[nodiscard]] const Features& features() const { return features_; }
  [[nodiscard]] const System& system() const { return system_; }
  [[nodiscard]] Size screen() const { return screen_; }
  // The device pixels in a unit, in which menus measure their pictures: see `art::unit_for`.
  [[nodiscard]] float unit() const { return art::unit_for(screen_, pixel_ratio_); }
  [[nodiscard]] Vec screen_in_units() const;
  [[nodiscard]] bool uses_touch() const { return uses_touch_; }
  [[nodiscard]] bool steers_by_arrows() const { return !uses_touch_ && legend_.steers_by_arrows(); }
  [[nodiscard]] const input::Legend& legend() const { return legend_; }
  input::Legend& legend() { return legend_; }

 private:
  SaveKeeper& saves_;
  sound::Director& director_;
  Features features_;
  System system_;
  Size screen_{1, 1};
  float pixel_ratio_ = 1;
  bool uses_touch_;
  input::Legend legend_;
};

}  // namespace rockfall::app
