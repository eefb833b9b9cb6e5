// The player's settings.
#include <array>
#include <span>

#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

struct Notch {
  int value = 0;
  std::string_view name;
};

constexpr auto speeds = std::to_array<Notch>({
    {format::slowest_speed, "50%, assisted"},
    {65, "65%, assisted"},
    {80, "80%, assisted"},
    {format::full_speed, "Full"},
});

constexpr auto repeat_delays = std::to_array<Notch>({
    {0, "Usual"},
    {250, "0.25 s"},
    {500, "0.5 s"},
    {format::longest_repeat_delay_ms, "1 s"},
});

// The notches rise. A value between two, from an edited save, shows as the lower.
void choose_notch(MenuBuilder& menu, std::string_view id, std::string_view label, int& value,
                  std::span<const Notch> notches) {
  std::vector<std::string> names;
  int position = 0;
  for (const Notch& notch : notches) {
    position = notch.value <= value ? static_cast<int>(names.size()) : position;
    names.emplace_back(notch.name);
  }
  if (menu.list(id, label, position, std::move(names))) {
    value = notches[position].value;
  }
}

// Choosing what the system asks for goes back to following the system.
void choose_motion(MenuBuilder& menu, const Preferences& preferences, format::Motion& motion) {
  bool reduced = preferences.appearance().reduced_motion;
  if (menu.toggle("motion", "Reduced motion", reduced)) {
    const format::Motion own = reduced ? format::Motion::reduced : format::Motion::full;
    motion = reduced == preferences.system().reduced_motion ? format::Motion::as_system : own;
  }
}

ScreenPointer controls(ScreenContext& context) {
  return screen_of({"controls"}, [&context](MenuBuilder& menu) {
    format::Settings chosen = context.preferences.settings();
    menu.title("Controls");
    choose_notch(menu, "speed", "Game speed", chosen.speed, speeds);
    choose_notch(menu, "repeat", "Repeat delay", chosen.repeat_delay_ms, repeat_delays);
    menu.toggle("left-handed", "Left-handed pad", chosen.left_handed);
    context.preferences.change(chosen);
    open_button(menu, context, keys, "keys", "Change keys");
    back_button(menu, context.requests);
  });
}

}  // namespace

ScreenPointer settings(ScreenContext& context) {
  return screen_of({"settings"}, [&context](MenuBuilder& menu) {
    constexpr NumberRange volume{0, 100, 10};
    Preferences& preferences = context.preferences;
    format::Settings chosen = preferences.settings();
    menu.title("Settings");
    menu.toggle("muted", "Mute", chosen.muted);
    menu.number("effects", "Effects volume", chosen.effects_volume, volume);
    menu.number("music", "Music volume", chosen.music_volume, volume);
    menu.toggle("contrast", "High contrast", chosen.high_contrast);
    choose_motion(menu, preferences, chosen.motion);
    preferences.change(chosen);
    bool full = preferences.system().full_screen;
    if (preferences.system().can_fill_screen && menu.toggle("full-screen", "Full screen", full)) {
      context.platform.toggle_full_screen();
    }
    open_button(menu, context, controls, "controls", "Controls", {.compact = true});
    open_button(menu, context, save, "save", "Your save", {.compact = true});
    open_button(menu, context, how_to_play, "help", "How to play", {.compact = true});
    open_button(menu, context, about, "about", "About", {.compact = true});
    back_button(menu, context.requests);
  });
}

}  // namespace rockfall::app::screens
