// The screen that follows a run's last life or last cave, for each kind of course.
#include <variant>

#include "activities/play.hpp"
#include "format/text.hpp"
#include "screens/result_parts.hpp"

namespace rockfall::app::screens {
namespace {

// Called with the report of the run's course.
struct Summary {
  void operator()(const ModeReport& report) const {
    const Mode mode = report.cave.mode;
    const std::string number = std::to_string(report.cave.number);
    const MarkCount marks = count_marks(context.save(), mode);
    const auto total = [](art::Mark mark, std::int64_t count, std::string_view noun) {
      return art::Banner::Goal{mark, count > 0 ? art::MarkState::earned : art::MarkState::missed,
                               format::counted(count, noun)};
    };
    title("Game over");
    menu.say("You got to " + std::string(title_of(mode)) + " cave " + number + ".\n" +
                 standing_of(report) + "\nYour marks in all:",
             format::counted(run.score(), "point"));
    show_marks(menu, context.thumbnails,
               std::array{total(art::Mark::cleared, marks.cleared, "cave"),
                          total(art::Mark::diamonds, marks.diamonds, "diamond goal"),
                          total(art::Mark::time, marks.time, "time goal")});
    offer_lessons(menu, context, mode);
    if (report.cave.number > 1 &&
        menu.button("here", "Start at cave " + number, {.compact = true})) {
      context.requests.start(context.courses.from(report.cave));
    }
    share_action();
    if (menu.action("again", "Play again", {.primary = true})) {
      context.requests.start(context.courses.from({mode, 1}));
    }
  }

  void operator()(const CampaignReport& report) const {
    constexpr int marks_in_cave = 3;
    const Campaign& campaign = context.storage.campaign;
    const format::MarkBook& book = context.save().campaign;
    const int marks = campaign.marks_earned(book);
    const int all_marks = campaign.size() * marks_in_cave;
    const std::string standing =
        std::to_string(campaign.caves_cleared(book)) + " of " + std::to_string(campaign.size()) +
        " caves, " + std::to_string(marks) + " of " + std::to_string(all_marks) + " marks";
    const bool leads_on = report.cave.number == campaign.finale();
    if (leads_on) {
      title("The end of the seam");
      menu.say(
          "The last diamond comes loose, and the mountain falls quiet. Far above, a speck of "
          "daylight is waiting. You shoulder the sack for the long climb home.");
      menu.say("But where the heart lay, there is a door. A seventh world is open.", standing);
    } else {
      title("Out the other side");
      menu.say(
          "The dust settles upwards. You have dug right through, and there are stars under your "
          "boots.");
      menu.say(marks == all_marks ? "Nothing is left down here. Dash and Rockfall never end."
                                  : "The rest are still down there, whenever you want them.",
               standing);
    }
    share_action();
    if (menu.action("map", "Map", {.primary = !leads_on})) {
      go_to(context.requests, campaign_map(context));
    }
    if (leads_on && menu.action("onward", "Dig on", {.primary = true})) {
      context.requests.start(context.courses.campaign(campaign.finale() + 1));
    }
  }

  // A run of puzzles never ends, and a daily cave has a screen of its own.
  void operator()(const PuzzleReport& /*report*/) const {}
  void operator()(const DailyReport& /*report*/) const {}

  void operator()(const LessonReport& report) const {
    menu.title("You are ready");
    menu.say("From here on there is a clock, and you have three lives.");
    if (menu.action("play", "Play " + std::string(title_of(report.mode)), {.primary = true})) {
      context.requests.start(context.courses.from({report.mode, 1}));
    }
  }

  void operator()(const SetReport& report) const {
    title(run.over() ? "Game over" : "Set complete");
    share_action();
    if (!report.set) {
      menu.say({}, format::counted(run.score(), "point"));
      return;
    }
    const int best = context.storage.library.progress(report.set->id()).best_score;
    menu.say(report.set->info().name + ". Your best is " + format::with_commas(best) + ".",
             format::counted(run.score(), "point"));
    if (menu.button("set", "Choose a cave", {.compact = true})) {
      go_to_set(context, report.set, report.place);
    }
    if (run.over() && report.set->plays(report.place.cave) &&
        menu.action("again", "Play this cave again", {.primary = true})) {
      context.requests.start(context.courses.of_set(report.set, report.place));
    }
  }

  void operator()(const RaceReport& report) const {
    title(report.verdict);
    menu.say(
        "You: " + in_words(play::tally_of(run)) +
        (report.theirs ? "\n" + std::string(report.rival) + ": " + in_words(*report.theirs) : "") +
        (report.is_daily ? "\nIt counts as your daily cave." : ""));
    if (const std::optional<WinResult>& result = play.result()) {
      show_marks(menu, context.thumbnails, result->goals);
    }
    invite_newcomer();
    again_action(report.theirs ? "Race again" : "Play again");
    if (menu.action("share", "Share back", {.primary = true})) {
      context.requests.add(ShareCave{play.recording()});
    }
  }

  void operator()(const TestReport& report) const {
    title(report.of_set ? "You have played your set" : "Your cave can be won");
    menu.say(report.of_set ? "Each win is kept with its cave, as a replay."
                           : "Your win is kept with it, as a replay.");
    again_action("Play again");
    if (menu.action("leave", "Back to the editor", {.primary = true})) {
      context.requests.add(Navigation::leave_activity);
    }
  }

  void title(std::string_view text) const {
    menu.title(text, MenuStyle::result);
    menu.picture(picture);
    if (!play.course().is_test_play() && menu.button("replays", "Replays", {.compact = true})) {
      context.requests.open(replays(context, play::identity_of(run.attempt().cave())));
    }
  }

  void invite_newcomer() const {
    const Campaign& campaign = context.storage.campaign;
    const std::string note = "New here? " + format::counted(campaign.size(), "cave") + " await";
    if (campaign.caves_cleared(context.save().campaign) == 0 &&
        menu.button("campaign", "Start the campaign", {.note = note})) {
      context.requests.start(context.courses.campaign(1));
    }
  }

  // A win is a better ghost to send than a loss.
  void share_action() const {
    if (menu.action("share", "Share")) {
      context.requests.add(ShareCave{play.last_win().value_or(play.recording())});
    }
  }

  void again_action(std::string_view label) const {
    if (menu.action("again", label)) {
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
      return report.new_best ? "That is your best yet!" : "The score to beat is " + best + ".";
    }
    return (report.new_best ? "The " + best + " points before help are your best yet! " : "") +
           "Points won with help do not count towards your best score.";
  }

  MenuBuilder& menu;
  ScreenContext& context;
  Play& play;
  const Picture& picture;
  const play::Run& run = play.run();
};

}  // namespace

ScreenPointer summary(ScreenContext& context, Play& play) {
  const play::Run& run = play.run();
  const CourseReport report = play.course().report(run);
  if (const auto* daily = std::get_if<DailyReport>(&report)) {
    return daily_result(context, daily->day, true);
  }
  // A loss is shown as it ended, and a win over the cave as it began.
  const Picture picture =
      result_picture(run.over() ? play.game().view() : run.attempt().game_at(0).view(),
                     run.attempt().route(), run.number(), context.preferences);
  const ScreenFacts facts{run.over() ? "game-over" : "complete", "leave"};
  return screen_of(facts, [&context, &play, picture](MenuBuilder& menu) {
    std::visit(Summary{menu, context, play, picture}, play.course().report(play.run()));
    if (play.course().is_test_play()) {
      return;
    }
    save_trouble(menu, context);
    if (menu.way_out("leave", "Title")) {
      context.requests.add(Navigation::show_title);
    }
  });
}

}  // namespace rockfall::app::screens
