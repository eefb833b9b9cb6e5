// The screens that lie over a run: paused, and over.
#include <array>

#include "app/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app::screens {
namespace {

// Lists only the help that would do something now.
void offer_help(MenuBuilder& menu, Session& session) {
  struct Offer {
    bool open = false;
    input::Action action = input::Action::hint;
    std::string_view id;
    std::string_view label;
    bool compact = true;
  };
  const HelpView help = session.playing()->help();
  const std::array offers{
      Offer{help.can_hint, input::Action::hint, "hint", "Hint"},
      Offer{help.can_show, input::Action::show_me, "show-me", "Show me"},
      Offer{help.can_jump_back, input::Action::jump_back, "jump-back",
            "Back to the last safe moment", false},
  };
  for (const Offer& offer : offers) {
    if (offer.open && menu.button(offer.id, offer.label, {.compact = offer.compact})) {
      session.menus().close();
      session.playing()->press({}, offer.action);
    }
  }
}

void run_paused(MenuBuilder& menu, Session& session) {
  Playing& playing = *session.playing();
  menu.title("Paused");
  if (menu.button("resume", "Resume", {.primary = true})) {
    session.menus().close();
  }
  offer_help(menu, session);
  const char* cost = playing.run().under_way() ? "Costs a life" : "";
  if (menu.button("retry", "Retry Cave", {.note = cost})) {
    session.menus().close();
    playing.retry();
  }
  if (menu.button("help", "How to play", {.compact = true})) {
    session.menus().open(how_to_play);
  }
  if (menu.button("settings", "Settings", {.compact = true})) {
    session.menus().open(settings);
  }
  if (menu.button("leave", "Quit to title")) {
    session.show_title();
  }
}

std::string standing_of(const Playing& playing, int best_score) {
  if (playing.run().practice()) {
    return "Practice does not set the best score.";
  }
  if (playing.help().assisted) {
    return "Points won with help do not count towards your best score.";
  }
  return playing.set_best_score() ? "That is your best yet!"
                                  : "Your best is " + std::to_string(best_score) + ".";
}

void run_game_over(MenuBuilder& menu, Session& session) {
  const Playing& playing = *session.playing();
  const CaveId id = playing.run().id();
  menu.title("Game over");
  menu.say("You got to " + std::string(title_of(id.mode)) + " cave " + std::to_string(id.number) +
               ". " + standing_of(playing, session.saves().save().record(id.mode).best_score),
           std::to_string(playing.run().score()) + " points");
  if (menu.button("again", "Play again", {.primary = true})) {
    session.start_run({id.mode, 1});
  }
  if (id.number > 1 && menu.button("here", "New run from cave " + std::to_string(id.number))) {
    session.start_run(id);
  }
  if (menu.button("leave", "Title")) {
    session.show_title();
  }
}

}  // namespace

const Screen paused{"paused", run_paused, "resume"};
const Screen game_over{"game-over", run_game_over, "leave"};

}  // namespace rockfall::app::screens
