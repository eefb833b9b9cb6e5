// The calendar of daily caves, and the result of one day.
#include <algorithm>

#include "activities/common/slices.hpp"
#include "activities/courses/daily_course.hpp"
#include "format/text.hpp"
#include "generator/daily.hpp"
#include "screens/result_parts.hpp"

namespace rockfall::app::screens {
namespace {

constexpr int days_in_week = 7;

std::string feat_of(const format::DailyResult& result) {
  if (result.score == 0) {
    return "Won with help";
  }
  return format::counted(result.score, "point") + " in " +
         play::in_seconds(duration_of(result.steps));
}

std::string tries_of(const format::DailyResult& result) {
  return result.tries > 1 ? "Cleared on try " + std::to_string(result.tries) : "Cleared first try";
}

std::string streak_in_words(const format::Diary& diary, Day today) {
  return "Streak: " + format::counted(diary.streak(today), "day") +
         ". Longest: " + std::to_string(diary.longest_streak(today)) + ".";
}

// Goes back a year, or to the player's first daily cave, within what a browser can scroll.
Day first_monday(const format::Diary& diary, Day today) {
  constexpr int year = 52 * days_in_week;
  constexpr int most_years = 25;
  const Day earliest = diary.results().empty() ? today : diary.results().front().day;
  const Day day = std::clamp(earliest, today - (most_years * year), today - year);
  return day - weekday_of(day);
}

class Calendar final : public Screen {
 public:
  explicit Calendar(ScreenContext& context)
      : Screen({.name = "calendar", .works = true}), context_(context) {}

  void build(MenuBuilder& menu) override {
    constexpr float narrowest_for_pictures = 700;  // In units.
    constexpr float picture_shape = 1.7F;
    const format::Diary& diary = context_.save().diary;
    const Day today = today_on(context_.platform);
    first_ = first_monday(diary, today);
    has_pictures_ = context_.preferences.screen_in_units().x >= narrowest_for_pictures;
    menu.title("Daily", MenuStyle::gallery);
    menu.subtitle(diary.longest_streak(today) > 0 ? streak_in_words(diary, today)
                                                  : "One cave a day, the same for everyone.");
    TileGrid grid =
        context_.thumbnails.grid_in_columns(has_pictures_ ? picture_shape : 0, days_in_week);
    grid.note_lines = 0;
    grid.headings = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    const int days = today - weekday_of(today) + days_in_week - first_;
    for (const int place : menu.scroll_through(grid, days, today - first_)) {
      offer_day(menu, first_ + place, today);
    }
    to_paint_ = has_pictures_ ? menu.nearest_places() : std::vector<int>();
    back_button(menu, context_.requests);
    if (menu.action("play", diary.on(today).won() ? "Today's result" : "Play today's cave",
                    {.primary = true})) {
      open(today);
    }
  }

  bool work() override {
    for (const int place : to_paint_) {
      const Day day = first_ + place;
      if (can_be_played(day) && !context_.thumbnails.find(name_of_day(day))) {
        if (const CaveId id = generator::daily_cave(day);
            context_.supply.prepare(id, thinking_slice)) {
          context_.thumbnails.paint(name_of_day(day), context_.supply.take(id).cave, id.number);
        }
        return true;
      }
    }
    return false;
  }

 private:
  // A day that is still to come may have been won through a friend's link.
  [[nodiscard]] bool can_be_played(Day day) const {
    return day >= first_day &&
           (day <= today_on(context_.platform) || context_.save().diary.on(day).won());
  }

  void open(Day day) {
    context_.requests.add(context_.save().diary.on(day).won()
                              ? Request(daily_result(context_, day, false))
                              : StartRun{context_.courses.daily(day)});
  }

  void offer_day(MenuBuilder& menu, Day day, Day today) {
    constexpr float small_badges = 15;  // In units.
    const format::Marks marks = marks_held(context_.save(), generator::daily_cave(day));
    ButtonLook look{.picture = has_pictures_ ? context_.thumbnails.find(name_of_day(day)) : nullptr,
                    .dimmed = !can_be_played(day)};
    if (marks.cleared || day == today) {
      look.badges = has_pictures_ ? context_.thumbnails.badges_for(marks, false)
                                  : context_.thumbnails.badges_for(marks, false, small_badges);
    }
    std::string label = day == today ? "Today" : title_of_day(day);
    if (!has_pictures_ && day != today && weekday_of(day) != 0 && !label.starts_with("1 ")) {
      // A narrow tile names the month only on Mondays and on its first day.
      look.badges.spoken = label.substr(label.find(' ')) + " " + look.badges.spoken;
      label.resize(label.find(' '));
    }
    if (!menu.tile("day-" + name_of_day(day), label, look)) {
      return;
    }
    if (can_be_played(day)) {
      open(day);
    } else {
      context_.requests.tell("Not open yet", "Each day's cave opens at midnight.");
    }
  }

  ScreenContext& context_;
  Day first_ = first_day;  // The day at the top of the list.
  bool has_pictures_ = false;
  std::vector<int> to_paint_;  // Places in the list.
};

// The day's best win, or the cave alone if that replay is no longer kept.
play::Recording best_run_on(Day day, ScreenContext& context) {
  const AnyCave cave = daily_cave_on(day, context.supply);
  std::optional<KeptReplay> best =
      context.storage.replays.find(play::identity_of(cave), Take::best);
  return best ? std::move(best->recording)
              : play::Recording{cave, {}, generator::daily_cave(day).number};
}

// It stays with its day when midnight passes.
class DailyResult final : public Screen {
 public:
  DailyResult(ScreenContext& context, Day day, bool after_run)
      : Screen({.name = after_run ? "complete" : "daily",
                .escape = after_run ? "leave" : "",
                .works = true}),
        context_(context),
        day_(day),
        after_run_(after_run),
        goals_(context.supply.take_goals(generator::daily_cave(day))),
        best_(context, best_run_on(day, context), true) {}

  void build(MenuBuilder& menu) override {
    Requests& requests = context_.requests;
    const format::Diary& diary = context_.save().diary;
    const format::DailyResult result = diary.on(day_);
    const Day today = today_on(context_.platform);
    menu.title(name_of_daily(day_), MenuStyle::result);
    menu.picture(best_.picture());
    menu.say(
        tries_of(result) + ".\n" +
            (day_ > today ? "It joins your streak on its day." : streak_in_words(diary, today)),
        feat_of(result));
    std::vector<art::Banner::Goal> marks =
        goals_to_meet({goals_, marks_held(context_.save(), generator::daily_cave(day_))});
    for (art::Banner::Goal& mark : marks) {
      mark.state = mark.state == art::MarkState::open ? art::MarkState::missed : mark.state;
    }
    show_marks(menu, context_.thumbnails, marks);
    save_trouble(menu, context_);
    if (!after_run_) {
      back_button(menu, requests);
    } else if (menu.way_out("leave", "Calendar")) {
      go_to(requests, calendar(context_));
    }
    if (menu.action("again", "Play again")) {
      requests.start(context_.courses.daily(day_));
    }
    if (menu.action("share", "Share", {.primary = true})) {
      requests.add(ShareCave{best_.recording()});
    }
  }

  bool work() override { return best_.work(); }

 private:
  ScreenContext& context_;
  Day day_;
  bool after_run_;
  Goals goals_;
  ReplayedRun best_;
};

}  // namespace

ScreenPointer calendar(ScreenContext& context) {
  return std::make_unique<Calendar>(context);
}

ScreenPointer daily_result(ScreenContext& context, Day day, bool after_run) {
  return std::make_unique<DailyResult>(context, day, after_run);
}

std::string daily_message(const format::Save& save, Day day, Day today) {
  const format::DailyResult result = save.diary.on(day);
  const format::Marks marks = marks_held(save, generator::daily_cave(day));
  const char* missed = "➖";
  return "Rockfall daily " + name_of_day(day) + " ⭐" + (marks.diamonds ? "💎" : missed) +
         (marks.time ? "⏱️" : missed) + "\n" + feat_of(result) + ". " + tries_of(result) +
         ".\nStreak: " + format::counted(save.diary.streak(std::min(day, today)), "day") + "\n";
}

}  // namespace rockfall::app::screens
