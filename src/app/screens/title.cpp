// The title, which is also the choice of mode, so that the first press starts the game.
#include "app/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app::screens {
namespace {

std::string describe(Mode mode, const format::Record& record) {
  std::string note = mode == Mode::dash ? "Quick caves. Catch the falling diamonds."
                                        : "Big caverns and fireflies. Falling diamonds kill.";
  if (record.best_score > 0) {
    note += " Best: " + std::to_string(record.best_score);
  }
  return note;
}

void run_title(MenuBuilder& menu, Session& session) {
  menu.title("Rockfall", MenuStyle::title);
  menu.say("Dig for diamonds. Mind your head. Every cave is proven winnable.");
  if (!session.saves().trouble().empty()) {
    menu.say(session.saves().trouble());
  }
  for (const Mode mode : all_modes) {
    const ButtonLook look{.note = describe(mode, session.saves().save().record(mode)),
                          .primary = mode == Mode::dash};
    if (menu.button(name_of(mode), "Play " + std::string(title_of(mode)), look)) {
      session.start_run({mode, 1});
    }
  }
  if (menu.button("help", "How to play", {.compact = true})) {
    session.menus().open(how_to_play);
  }
  if (menu.button("settings", "Settings", {.compact = true})) {
    session.menus().open(settings);
  }
  if (menu.button("about", "About", {.compact = true})) {
    session.menus().open(about);
  }
  if (session.features().can_quit && menu.button("quit", "Quit", {.compact = true})) {
    session.platform().quit();
  }
}

}  // namespace

const Screen title{"title", run_title};

void back_button(MenuBuilder& menu, Session& session) {
  if (menu.button("back", "Back")) {
    session.menus().close();
  }
}

}  // namespace rockfall::app::screens
