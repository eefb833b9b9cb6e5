// The notice, and the buttons that lead from one screen to another.
#include <utility>

#include "screens/screens.hpp"

namespace rockfall::app::screens {

ScreenPointer notice(Requests& requests, Notice notice) {
  return screen_of({"notice"}, [&requests, told = std::move(notice)](MenuBuilder& menu) {
    menu.title(told.heading);
    menu.say(told.text);
    if (menu.action("ok", "OK", {.primary = true})) {
      requests.close();
    }
  });
}

void open_button(MenuBuilder& menu, ScreenContext& context, ScreenPointer (*make)(ScreenContext&),
                 std::string_view id, std::string_view label, ButtonLook look) {
  if (menu.button(id, label, std::move(look))) {
    context.requests.open(make(context));
  }
}

void back_button(MenuBuilder& menu, Requests& requests) {
  if (menu.way_out("back", "Back")) {
    requests.close();
  }
}

void go_to(Requests& requests, ScreenPointer screen) {
  requests.add(Navigation::show_title);
  requests.open(std::move(screen));
}

}  // namespace rockfall::app::screens
