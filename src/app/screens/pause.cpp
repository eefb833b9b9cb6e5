// The screens that lie over a run: paused, and over.
#include <array>

#include "app/editing/opening.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"
#include "editor/draft.hpp"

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
  if (help.demonstrating) {
    return;
  }
  const std::array offers{
      Offer{help.can_hint && !help.verdict && !help.thinking, input::Action::hint, "hint", "Hint"},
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

void leave_attempt_button(MenuBuilder& menu, Session& session) {
  const play::Run& run = session.playing()->run();
  if (run.done_with_cave()) {
    return;
  }
  const bool at_stake = run.under_way() && run.lives();
  const bool bonus = at_stake && run.in_intermission();
  if (menu.button("retry", bonus ? "Give up this bonus cave" : "Retry Cave",
                  {.note = at_stake && !bonus ? "Costs a life" : ""})) {
    session.menus().close();
    session.playing()->leave_attempt();
  }
}

void run_paused(MenuBuilder& menu, Session& session) {
  Playing& playing = *session.playing();
  if (playing.replay_player() != nullptr) {
    watching_menu(menu, session);
    return;
  }
  menu.title("Paused");
  if (menu.button("resume", "Resume", {.primary = true})) {
    session.menus().close();
  }
  offer_help(menu, session);
  leave_attempt_button(menu, session);
  share_button(menu, session);
  open_button(menu, session, how_to_play, "help", "How to play", {.compact = true});
  open_button(menu, session, settings, "settings", "Settings", {.compact = true});
  open_button(menu, session, replays, "replays", "Replays", {.compact = true});
  save_trouble(menu, session);
  const bool testing = playing.course().is_test_play();
  if (menu.button("edit", testing ? "Back to the editor" : "Edit this cave", {.compact = true})) {
    if (testing) {
      session.return_to_editor();
    } else {
      open_editor(session, editor::Draft::of(playing.run().attempt().cave()));
    }
    return;
  }
  // Last but for leaving, since it may end the run.
  playing.course().add_to_pause(menu, playing.run());
  if (menu.button("leave", "Quit to title")) {
    session.show_title();
  }
}

void run_summary(MenuBuilder& menu, Session& session) {
  const bool testing = session.playing()->course().is_test_play();
  session.playing()->course().sum_up(menu, session.playing()->run());
  if (testing) {
    return;
  }
  open_button(menu, session, replays, "replays", "Replays", {.compact = true});
  save_trouble(menu, session);
  if (menu.button("leave", "Title")) {
    session.show_title();
  }
}

}  // namespace

const Screen paused{"paused", run_paused, "resume"};
const Screen game_over{"game-over", run_summary, "leave"};
const Screen complete{"complete", run_summary, "leave"};

}  // namespace rockfall::app::screens
