// The menu over a paused run, and the question before the first use of help.
#include <array>

#include "activities/courses/lesson_course.hpp"
#include "activities/play.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

using input::Action;

// Lists only the help that would do something now.
void offer_help(MenuBuilder& menu, ScreenContext& context, Play& play) {
  struct Offer {
    Action action = Action::hint;
    std::string_view id;
    std::string_view label;
    bool compact = true;
  };
  constexpr std::array offers{
      Offer{Action::hint, "hint", "Hint"}, Offer{Action::show_me, "show-me", "Show me"},
      Offer{Action::jump_back, "jump-back", "Back to the last safe moment", false}};
  const HelpView help = play.assistance().view();
  for (const Offer& offer : offers) {
    const bool in_use = offer.action == Action::hint && (help.verdict || help.thinking);
    if (in_use || !play.assistance().offers(offer.action) ||
        !menu.button(offer.id, offer.label, {.compact = offer.compact})) {
      continue;
    }
    // If the player has yet to be asked about help, this menu waits under the question.
    if (play.help_is_accepted()) {
      context.requests.close();
    }
    play.press({}, offer.action);
  }
}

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

void offer_to_skip_lessons(MenuBuilder& menu, ScreenContext& context, CaveNumber lesson) {
  if (lesson < lesson_count && menu.button("skip", "Skip lesson", {.compact = true})) {
    pass_lesson(context.storage.saves, lesson);
    context.requests.start(context.courses.lessons(lesson + 1));
  }
  if (menu.button("skip-all", "Skip all lessons", {.compact = true})) {
    for (CaveNumber skipped = 1; skipped <= lesson_count; ++skipped) {
      pass_lesson(context.storage.saves, skipped);
    }
    context.requests.add(Navigation::show_title);
  }
}

void offer_course_choices(MenuBuilder& menu, ScreenContext& context, Play& play) {
  const CourseReport report = play.course().report(play.run());
  if (const auto* in_campaign = std::get_if<CampaignReport>(&report)) {
    if (menu.button("race", in_campaign->racing ? "Stop racing" : "Race the time goal",
                    {.compact = true})) {
      context.requests.close();
      play.race_goal(!in_campaign->racing);
    }
    map_button(menu, context, {.compact = true});
  } else if (const auto* lesson = std::get_if<LessonReport>(&report)) {
    offer_to_skip_lessons(menu, context, lesson->lesson);
  } else if (const auto* in_set = std::get_if<SetReport>(&report)) {
    if (in_set->may_skip && menu.button("skip", "Skip cave", {.compact = true})) {
      context.requests.close();
      play.skip_cave();
    }
    if (in_set->set && menu.button("set", "Choose a cave", {.compact = true})) {
      go_to_set(context, in_set->set, in_set->place);
    }
  } else if (std::holds_alternative<PuzzleReport>(report) &&
             menu.button("puzzles", "Choose a puzzle")) {
    context.requests.open(cave_picker(context, Mode::puzzle));
  }
}

}  // namespace

ScreenPointer paused(ScreenContext& context, Play& play) {
  return screen_of({"paused", "resume"}, [&context, &play](MenuBuilder& menu) {
    Requests& requests = context.requests;
    menu.title("Paused");
    if (menu.button("resume", "Resume", {.primary = true})) {
      requests.close();
    }
    offer_help(menu, context, play);
    retry_button(menu, requests, play);
    if (menu.button("share", "Share", {.compact = true})) {
      requests.add(ShareCave{play::recording_of(play.run())});
    }
    if (!play.story().empty() || play.game().handling().snaps) {
      if (menu.button("key", "In this cave", {.compact = true})) {
        requests.open(key_to_cave(context, play));
      }
    }
    open_button(menu, context, how_to_play, "help", "How to play", {.compact = true});
    open_button(menu, context, settings, "settings", "Settings", {.compact = true});
    if (menu.button("replays", "Replays", {.compact = true})) {
      requests.open(replays(context, play::identity_of(play.run().attempt().cave())));
    }
    save_trouble(menu, context);
    const bool testing = play.course().is_test_play();
    if (menu.button("edit", testing ? "Back to the editor" : "Edit this cave", {.compact = true})) {
      requests.add(testing ? Request(Navigation::leave_activity)
                           : EditDraft{editor::Draft::of(play.run().attempt().cave())});
    }
    offer_course_choices(menu, context, play);
    if (menu.button("leave", "Quit to title")) {
      requests.add(Navigation::show_title);
    }
  });
}

ScreenPointer first_help(Requests& requests, Play& play, Action wanted) {
  return screen_of({"first-help", "decline"}, [&requests, &play, wanted](MenuBuilder& menu) {
    menu.title("Use help?");
    menu.say(play.course().tries_stand_alone()
                 ? "Hints, rewind and Show me mark this try as assisted. It still clears the cave, "
                   "but earns neither of the other two marks."
                 : "Hints, rewind and Show me mark this run as assisted. You still unlock every "
                   "cave that you reach, but points from here on do not count towards your best "
                   "score.");
    menu.say("You will not be asked again once you accept.");
    if (menu.button("accept", "Use help", {.primary = true})) {
      requests.add(Navigation::close_all_screens);
      play.accept_help(wanted);
    }
    if (menu.button("decline", "Not now")) {
      requests.close();
    }
  });
}

}  // namespace rockfall::app::screens
