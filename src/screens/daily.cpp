// The result of a daily cave, with the streak and a few lines to paste into a chat.
#include <algorithm>

#include "format/text.hpp"
#include "screens/files.hpp"

namespace rockfall::app::screens {
namespace {

std::string days(int count) {
  return format::counted(count, "day");
}

std::string feat_of(const format::DailyResult& result) {
  if (result.score == 0) {
    return "Won with help";
  }
  return format::with_commas(result.score) + " points in " +
         std::to_string(result.steps / steps_per_second) + " s";
}

std::string tries_of(const format::DailyResult& result) {
  return result.tries > 1 ? "Cleared on try " + std::to_string(result.tries) : "Cleared first try";
}

// A boulder for each failed try, and then a diamond. The game's own font has neither.
std::string emoji_of(const format::DailyResult& result) {
  constexpr int most_boulders = 9;
  std::string picture;
  for (int i = 0; i < std::min(result.tries - 1, most_boulders); ++i) {
    picture += "🪨";
  }
  return picture + "💎";
}

void copy_result(ScreenContext& context, const format::DailyResult& result, int streak) {
  const std::string date = name_of_day(result.day);
  const std::string heading = "Rockfall daily " + date + "\n";
  std::string words = tries_of(result) + "\n" + feat_of(result) + "\nStreak: " + days(streak);
  if (const std::string address = context.platform.address(); !address.empty()) {
    words += "\n" + address + "#daily/" + date;
  }
  if (context.platform.copy_text(heading + emoji_of(result) + " " + words)) {
    context.requests.tell("Copied", "Paste your result into a chat.");
  } else {
    show_uncopied(context.requests, heading + words);
  }
}

// It stays with its day when midnight passes, and then offers the new day's cave.
ScreenPointer daily(ScreenContext& context, Day day) {
  return screen_of({"daily"}, [&context, day](MenuBuilder& menu) {
    daily_result(menu, context, day);
    back_button(menu, context.requests);
  });
}

}  // namespace

void daily_result(MenuBuilder& menu, ScreenContext& context, Day day) {
  const format::Diary& diary = context.save().diary;
  const format::DailyResult result = diary.on(day);
  const Day today = today_on(context.platform);
  menu.title("Daily " + title_of_day(day));
  if (result.won()) {
    menu.say(tries_of(result) + (day > today ? ". It joins your streak on its day." : "."),
             feat_of(result));
  }
  menu.say("Your longest is " + days(diary.longest_streak(today)) + "." +
               (diary.on(today).won() ? " A new cave opens at midnight." : ""),
           "Streak: " + days(diary.streak(today)));
  if (result.won() && menu.button("copy", "Copy result", {.primary = true})) {
    copy_result(context, result, diary.streak(std::min(day, today)));
  }
  if (menu.button("again", result.won() ? "Play again" : "Play", {.compact = true})) {
    context.requests.start(context.courses.daily(day));
  }
  // Flying east over the date line can skip a day, so one that was missed can be made up.
  const Day other = day == today ? std::max(today - 1, first_day) : today;
  if (!diary.on(other).won() &&
      menu.button("other", other == today ? "Today's cave" : "Yesterday's", {.compact = true})) {
    context.requests.start(context.courses.daily(other));
  }
}

void daily_button(MenuBuilder& menu, ScreenContext& context) {
  const format::Diary& diary = context.save().diary;
  const Day today = today_on(context.platform);
  const bool won = diary.on(today).won();
  std::string note = title_of_day(today);
  if (const int streak = diary.streak(today); streak > 0) {
    note = won ? "Streak " + std::to_string(streak) : "Make it " + std::to_string(streak + 1);
  }
  if (menu.button("daily", "Daily", {.note = note, .compact = true})) {
    context.requests.add(won ? Request(daily(context, today))
                             : StartRun{context.courses.daily(today)});
  }
}

}  // namespace rockfall::app::screens
