// The buttons that lead from one screen to another.
#include <utility>

#include "app/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app::screens {

void open_button(MenuBuilder& menu, Session& session, const Screen& screen, std::string_view id,
                 std::string_view label, ButtonLook look) {
  if (menu.button(id, label, std::move(look))) {
    session.menus().open(screen);
  }
}

void back_button(MenuBuilder& menu, Session& session, ButtonLook look) {
  if (menu.button("back", "Back", std::move(look))) {
    session.menus().close();
  }
}

}  // namespace rockfall::app::screens
