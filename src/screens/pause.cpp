// The menu over a paused run. It never has more than seven buttons.
#include "activities/play.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

void retry_button(MenuBuilder& menu, Requests& requests, Play& play) {
  const play::Run& run = play.run();
  const bool at_stake = run.under_way() && run.lives();
  const bool bonus = at_stake && run.in_intermission();
  if (!run.done_with_cave() &&
      menu.button("retry", bonus ? "Give up this bonus cave" : "Retry Cave",
                  {.note = at_stake && !bonus ? "Costs a life" : ""})) {
    requests.close();
    play.leave_attempt();
  }
}

}  // namespace

ScreenPointer paused(ScreenContext& context, Play& play) {
  return screen_of({"paused", "resume"}, [&context, &play](MenuBuilder& menu) {
    Requests& requests = context.requests;
    menu.title("Paused");
    menu.subtitle(play.run().attempt().cave().name());
    if (menu.button("resume", "Resume", {.primary = true})) {
      requests.close();
    }
    if (!play.result() && menu.button("stuck", "Stuck?", {.note = "Hints and other help"})) {
      requests.open(stuck(context, play));
    }
    retry_button(menu, requests, play);
    if (menu.button("key", "This cave", {.compact = true})) {
      requests.open(this_cave(context, play));
    }
    // The button that rescues a save takes the place of Share.
    save_trouble(menu, context);
    if (!context.storage.saves.failing() && menu.button("share", "Share", {.compact = true})) {
      requests.add(ShareCave{play.recording()});
    }
    open_button(menu, context, settings, "settings", "Settings", {.compact = true});
    const bool testing = play.course().is_test_play();
    if (menu.button("leave", testing ? "Back to the editor" : "Quit to title", {.compact = true})) {
      requests.add(testing ? Navigation::leave_activity : Navigation::show_title);
    }
  });
}

}  // namespace rockfall::app::screens
