// The title, which is also the choice of mode, so that the first press starts the game.
#include <algorithm>

#include "activities/courses/lessons.hpp"
#include "format/text.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

std::string describe(Mode mode, const format::Record& record) {
  std::string note(description_of(mode));
  if (record.best_score > 0) {
    note += " Best: " + format::with_commas(record.best_score);
  }
  return note;
}

// The lessons lead until they are passed or skipped, or the player has scored without them.
bool offer_lessons(MenuBuilder& menu, ScreenContext& context) {
  const format::Save& save = context.save();
  const bool has_scored = std::ranges::any_of(
      save.records, [](const format::Record& record) { return record.best_score > 0; });
  if (has_scored || save.lessons_passed >= lesson_count) {
    return false;
  }
  const int next = save.lessons_passed + 1;
  const std::string count = std::to_string(lesson_count);
  const std::string note = next == 1
                               ? count + " tiny caves, and nothing to lose."
                               : "Go on with lesson " + std::to_string(next) + " of " + count + ".";
  if (menu.button("learn", "Learn to play", {.note = note, .primary = true})) {
    context.requests.start(context.courses.lessons(next));
  }
  return true;
}

}  // namespace

ScreenPointer title(ScreenContext& context) {
  return screen_of({"title"}, [&context](MenuBuilder& menu) {
    menu.title("Rockfall", MenuStyle::title);
    menu.say("Dig for diamonds. Mind your head. Every cave is proven winnable.");
    continue_button(menu, context);
    const bool learning = offer_lessons(menu, context);
    mode_buttons(menu, context, {.primary = !learning});
    // Two rows of three. Anything further belongs on the More screen.
    const CaveNumber puzzle = context.save().record(Mode::puzzle).reached;
    if (menu.button("puzzles", "Puzzles",
                    {.note = "No. " + std::to_string(puzzle), .compact = true})) {
      context.requests.start(context.courses.from({Mode::puzzle, puzzle}));
    }
    daily_button(menu, context);
    open_button(menu, context, sets, "classic", "Classic", {.note = "Old rules", .compact = true});
    if (menu.button("caves", "Caves", {.compact = true})) {
      context.requests.open(cave_picker(context, Mode::dash));
    }
    open_button(menu, context, settings, "settings", "Settings", {.compact = true});
    open_button(menu, context, more, "more", "More", {.compact = true});
    if (context.preferences.features().can_quit && menu.button("quit", "Quit", {.compact = true})) {
      context.platform.quit();
    }
    save_trouble(menu, context);
  });
}

void mode_buttons(MenuBuilder& menu, ScreenContext& context, const ButtonLook& first) {
  for (const Mode mode : arcade_modes) {
    ButtonLook look = mode == arcade_modes.front() ? first : ButtonLook{};
    look.note = describe(mode, context.save().record(mode));
    if (menu.button(name_of(mode), "Play " + std::string(title_of(mode)), look)) {
      context.requests.start(context.courses.from({mode, 1}));
    }
  }
}

}  // namespace rockfall::app::screens
