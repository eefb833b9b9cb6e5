// Tells the player something that must not be missed.
#include "app/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app::screens {
namespace {

void run_notice(MenuBuilder& menu, Session& session) {
  menu.title(session.notice().heading);
  menu.say(session.notice().text);
  if (menu.button("ok", "OK", {.primary = true})) {
    session.menus().close();
  }
}

}  // namespace

const Screen notice{"notice", run_notice};

}  // namespace rockfall::app::screens
