// The title, which is also the choice of mode, so that the first press starts the game.
#include <algorithm>

#include "app/courses/lesson_course.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"
#include "format/text.hpp"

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
bool offer_lessons(MenuBuilder& menu, Session& session) {
  const format::Save& save = session.saves().save();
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
    session.start(std::make_unique<LessonCourse>(session, next));
  }
  return true;
}

void run_title(MenuBuilder& menu, Session& session) {
  menu.title("Rockfall", MenuStyle::title);
  menu.say("Dig for diamonds. Mind your head. Every cave is proven winnable.");
  continue_button(menu, session);
  const bool learning = offer_lessons(menu, session);
  mode_buttons(menu, session, {.primary = !learning});
  // Two rows of three. Anything further belongs on the More screen.
  const CaveNumber puzzle = session.saves().save().record(Mode::puzzle).reached;
  if (menu.button("puzzles", "Puzzles",
                  {.note = "No. " + std::to_string(puzzle), .compact = true})) {
    session.start_run({Mode::puzzle, puzzle});
  }
  daily_button(menu, session);
  open_button(menu, session, sets, "classic", "Classic", {.note = "Old rules", .compact = true});
  caves_button(menu, session);
  open_button(menu, session, settings, "settings", "Settings", {.compact = true});
  open_button(menu, session, more, "more", "More", {.compact = true});
  if (session.features().can_quit && menu.button("quit", "Quit", {.compact = true})) {
    session.platform().quit();
  }
  save_trouble(menu, session);
}

}  // namespace

const Screen title{"title", run_title};

void mode_buttons(MenuBuilder& menu, Session& session, const ButtonLook& first) {
  for (const Mode mode : arcade_modes) {
    ButtonLook look = mode == arcade_modes.front() ? first : ButtonLook{};
    look.note = describe(mode, session.saves().save().record(mode));
    if (menu.button(name_of(mode), "Play " + std::string(title_of(mode)), look)) {
      session.start_run({mode, 1});
    }
  }
}

}  // namespace rockfall::app::screens
