// The player's settings.
#include <array>
#include <span>

#include "app/screens.hpp"
#include "app/session.hpp"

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
void choose_motion(MenuBuilder& menu, const Session& session, format::Motion& motion) {
  bool reduced = session.appearance().reduced_motion;
  if (menu.toggle("motion", "Reduced motion", reduced)) {
    const format::Motion own = reduced ? format::Motion::reduced : format::Motion::full;
    motion = reduced == session.system().reduced_motion ? format::Motion::as_system : own;
  }
}

void run_controls(MenuBuilder& menu, Session& session) {
  format::Settings chosen = session.settings();
  menu.title("Controls");
  choose_notch(menu, "speed", "Game speed", chosen.speed, speeds);
  choose_notch(menu, "repeat", "Repeat delay", chosen.repeat_delay_ms, repeat_delays);
  menu.toggle("left-handed", "Left-handed pad", chosen.left_handed);
  session.change_settings(chosen);
  if (menu.button("keys", "Change keys")) {
    session.rebinding() = {};
    session.menus().open(keys);
  }
  back_button(menu, session);
}

const Screen controls{"controls", run_controls};

void run_settings(MenuBuilder& menu, Session& session) {
  constexpr NumberRange volume{0, 100, 10};
  format::Settings chosen = session.settings();
  menu.title("Settings");
  menu.toggle("muted", "Mute", chosen.muted);
  menu.number("effects", "Effects volume", chosen.effects_volume, volume);
  menu.number("music", "Music volume", chosen.music_volume, volume);
  menu.toggle("contrast", "High contrast", chosen.high_contrast);
  choose_motion(menu, session, chosen.motion);
  session.change_settings(chosen);
  bool full = session.system().full_screen;
  if (session.system().can_fill_screen && menu.toggle("full-screen", "Full screen", full)) {
    session.platform().toggle_full_screen();
  }
  open_button(menu, session, controls, "controls", "Controls and speed");
  back_button(menu, session);
}

}  // namespace

const Screen settings{"settings", run_settings};

}  // namespace rockfall::app::screens
