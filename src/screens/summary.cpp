// The screen that follows a run's last life or last cave, for each kind of course.
#include <variant>

#include "activities/play.hpp"
#include "format/text.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

// Called with the report of the run's course.
struct Summary {
  void operator()(const ModeReport& report) const {
    const std::string number = std::to_string(report.cave.number);
    menu.title("Game over");
    menu.say("You got to " + std::string(title_of(report.cave.mode)) + " cave " + number + ". " +
                 standing_of(report),
             format::with_commas(run.score()) + " points");
    if (menu.button("again", "Play again", {.primary = true})) {
      context.requests.start(context.courses.from({report.cave.mode, 1}));
    }
    if (report.cave.number > 1 && menu.button("here", "New run from cave " + number)) {
      context.requests.start(context.courses.from(report.cave));
    }
  }

  void operator()(const CampaignReport& /*report*/) const {
    constexpr int marks_in_cave = 3;
    const Campaign& campaign = context.storage.campaign;
    const format::MarkBook& book = context.save().campaign;
    const int marks = campaign.marks_earned(book);
    const int all_marks = campaign.size() * marks_in_cave;
    menu.title("The end of the seam");
    menu.say(
        "The last diamond comes loose, and the mountain falls quiet. Far above, a speck of "
        "daylight is waiting. You shoulder the sack, and start the long climb home.",
        {}, picture_of(play::recording_of(run), context.preferences.appearance()));
    menu.say(marks == all_marks ? "Nothing is left down here. Dash and Rockfall never end."
                                : "The rest are still down there, whenever you want them.",
             std::to_string(campaign.caves_cleared(book)) + " of " +
                 std::to_string(campaign.size()) + " caves, " + std::to_string(marks) + " of " +
                 std::to_string(all_marks) + " marks");
    map_button(menu, context, {.primary = true});
  }

  // With no lives and no last puzzle, a run of them never ends.
  void operator()(const PuzzleReport& /*report*/) const {}

  void operator()(const DailyReport& report) const { daily_result(menu, context, report.day); }

  void operator()(const LessonReport& /*report*/) const {
    menu.title("You are ready");
    menu.say("From here on there is a clock, and you have three lives.");
    mode_buttons(menu, context, {.primary = true});
  }

  void operator()(const SetReport& report) const {
    menu.title(run.over() ? "Game over" : "Set complete");
    std::string points = format::with_commas(run.score()) + " points.";
    if (!report.set) {
      menu.say(points);
      return;
    }
    const int best = context.storage.library.progress(report.set->id()).best_score;
    menu.say(points + " Best " + format::with_commas(best) + ".");
    if (run.over() && report.set->plays(report.place.cave) &&
        menu.button("again", "Play again from this cave", {.primary = true})) {
      context.requests.start(context.courses.of_set(report.set, report.place));
    }
    if (menu.button("set", "Choose a cave")) {
      go_to_set(context, report.set, report.place);
    }
  }

  void operator()(const RaceReport& report) const {
    menu.title(report.verdict);
    menu.say(in_words(play::tally_of(run)), "You");
    if (report.theirs) {
      menu.say(in_words(*report.theirs), "Your friend");
    }
    if (menu.button("share", "Share back", {.primary = true})) {
      context.requests.add(ShareCave{play::recording_of(run)});
    }
    again_button(report.theirs ? "Race again" : "Play again");
  }

  void operator()(const TestReport& /*report*/) const {
    menu.title("Your cave can be won");
    menu.say("Your win is kept with it, as a replay.");
    if (menu.button("leave", "Back to the editor", {.primary = true})) {
      context.requests.add(Navigation::leave_activity);
    }
    again_button("Play again");
  }

  void again_button(std::string_view label) const {
    if (menu.button("again", label)) {
      context.requests.close();
      play.start_again();
    }
  }

  [[nodiscard]] std::string standing_of(const ModeReport& report) const {
    if (run.terms().practice) {
      return "Practice does not set the best score.";
    }
    const std::string best =
        format::with_commas(context.save().record(report.cave.mode).best_score);
    if (!run.assisted()) {
      return report.new_best ? "That is your best yet!" : "Your best is " + best + ".";
    }
    return (report.new_best ? "The " + best + " points before help are your best yet! " : "") +
           "Points won with help do not count towards your best score.";
  }

  MenuBuilder& menu;
  ScreenContext& context;
  Play& play;
  const play::Run& run = play.run();
};

}  // namespace

ScreenPointer summary(ScreenContext& context, Play& play) {
  const ScreenFacts facts{play.run().over() ? "game-over" : "complete", "leave"};
  return screen_of(facts, [&context, &play](MenuBuilder& menu) {
    std::visit(Summary{menu, context, play}, play.course().report(play.run()));
    if (play.course().is_test_play()) {
      return;
    }
    if (menu.button("replays", "Replays", {.compact = true})) {
      context.requests.open(replays(context, play::identity_of(play.run().attempt().cave())));
    }
    save_trouble(menu, context);
    if (menu.button("leave", "Title")) {
      context.requests.add(Navigation::show_title);
    }
  });
}

}  // namespace rockfall::app::screens
