// The player's settings.
#include "app/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app::screens {
namespace {

void run_settings(MenuBuilder& menu, Session& session) {
  constexpr NumberRange volume{0, 100, 10};
  format::Settings chosen = session.saves().save().settings;
  menu.title("Settings");
  menu.toggle("muted", "Mute", chosen.muted);
  menu.number("effects", "Effects volume", chosen.effects_volume, volume);
  menu.number("music", "Music volume", chosen.music_volume, volume);
  session.change_settings(chosen);
  back_button(menu, session);
}

}  // namespace

const Screen settings{"settings", run_settings};

}  // namespace rockfall::app::screens
