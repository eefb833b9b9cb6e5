// Says what help means for the best score, before it is first used.
#include "app/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app::screens {
namespace {

void run_first_help(MenuBuilder& menu, Session& session) {
  menu.title("Use help?");
  menu.say(
      "Hints, rewind and Show me mark this run as assisted. You still unlock every cave that you "
      "reach, but points from here on do not count towards your best score.");
  menu.say("You will not be asked again once you accept.");
  if (menu.button("accept", "Use help", {.primary = true})) {
    session.menus().close();
    session.playing()->accept_help();
  }
  if (menu.button("decline", "Not now")) {
    session.menus().close();
  }
}

}  // namespace

const Screen first_help{"first-help", run_first_help, "decline"};

}  // namespace rockfall::app::screens
