// All the help that there is, explained; and the question before a key gives help for the first
// time.
#include <array>

#include "activities/courses/lesson_course.hpp"
#include "activities/play.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

using input::Action;

struct HelpOffer {
  Action action = Action::hint;
  std::string_view id;
  std::string_view label;
  std::string_view explanation;
};

constexpr std::array help_offers{
    HelpOffer{Action::hint, "hint", "Hint", "Arrows show the next moves, and time waits"},
    HelpOffer{Action::jump_back, "jump-back", "Jump back",
              "To the last moment that can still be won"},
    HelpOffer{Action::show_me, "show-me", "Show me", "Watch the whole cave being won"}};

const char* cost_of_help(const Play& play) {
  if (play.run().terms().help_is_free) {
    return "Help is free here.";
  }
  if (play.run().terms().undoes) {
    return "Undo is free. With any other help the puzzle still counts as solved, but not in par.";
  }
  return play.run().lives() ? "With help you still open new caves and earn their stars, but the "
                              "run sets no best score or time."
                            : "A try with help still clears the cave, but earns only the star.";
}

void offer_help(MenuBuilder& menu, ScreenContext& context, Play& play) {
  const HelpView help = play.assistance().view();
  for (const HelpOffer& offer : help_offers) {
    const std::string key(context.preferences.legend().cap(offer.action));
    const bool offered = play.assistance().offers(offer.action);
    if (!menu.button(offer.id, std::string(offer.label) + (key.empty() ? "" : " (" + key + ")"),
                     {.note = std::string(offer.explanation), .dimmed = !offered}) ||
        !offered) {
      continue;
    }
    context.requests.add(Navigation::close_all_screens);
    // The hint's key would put away one that is already in use.
    if (offer.action != Action::hint || !(help.verdict || help.thinking)) {
      play.accept_help(offer.action);
    }
  }
}

void offer_to_skip(MenuBuilder& menu, ScreenContext& context, Play& play) {
  const CourseReport report = play.course().report(play.run());
  if (const auto* in_set = std::get_if<SetReport>(&report);
      in_set != nullptr && in_set->may_skip && menu.action("skip", "Skip cave")) {
    context.requests.add(Navigation::close_all_screens);
    play.skip_cave();
  }
  const auto* lessons = std::get_if<LessonReport>(&report);
  if (lessons == nullptr) {
    return;
  }
  if (lessons->lesson < lessons->last && menu.action("skip", "Skip lesson")) {
    pass_lesson(context.storage.saves, lessons->lesson);
    context.requests.start(context.courses.lessons(lessons->lesson + 1, lessons->mode));
  }
  if (menu.action("skip-all", "Skip all lessons")) {
    for (CaveNumber skipped = 1; skipped <= lessons->last; ++skipped) {
      pass_lesson(context.storage.saves, skipped);
    }
    go_to(context.requests, mode_caves(context, lessons->mode));
  }
}

}  // namespace

ScreenPointer stuck(ScreenContext& context, Play& play) {
  return screen_of({"stuck"}, [&context, &play](MenuBuilder& menu) {
    const std::string key(context.preferences.legend().cap(Action::rewind));
    menu.title("Stuck?");
    if (!play.run().terms().undoes) {
      menu.say("Hold " + (key.empty() ? "the rewind button" : key) +
               " to run the cave backwards, even after a death.");
    }
    menu.say(cost_of_help(play));
    offer_help(menu, context, play);
    back_button(menu, context.requests);
    offer_to_skip(menu, context, play);
    if (menu.action("help", "How to play")) {
      context.requests.open(how_to_play(context));
    }
  });
}

ScreenPointer first_help(Requests& requests, Play& play, Action wanted) {
  return screen_of({"first-help", "decline"}, [&requests, &play, wanted](MenuBuilder& menu) {
    menu.title("Use help?");
    menu.say(cost_of_help(play));
    menu.say("You will not be asked again once you accept.");
    if (menu.way_out("decline", "Not now")) {
      requests.close();
    }
    if (menu.action("accept", "Use help", {.primary = true})) {
      requests.add(Navigation::close_all_screens);
      play.accept_help(wanted);
    }
  });
}

}  // namespace rockfall::app::screens
