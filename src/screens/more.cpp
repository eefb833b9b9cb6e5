// What the title has no room for, and the list of lessons.
#include "activities/courses/lesson_course.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

ScreenPointer lessons(ScreenContext& context) {
  return screen_of({"lessons"}, [&context, all = read_lessons()](MenuBuilder& menu) {
    menu.title("Lessons");
    for (const Lesson& lesson : all) {
      const CaveNumber number = lesson.numbered.number;
      const std::string digits = std::to_string(number);
      if (menu.button(
              "lesson-" + digits, digits + ". " + lesson.idea,
              {.note = has_passed(context.save(), number) ? "Done" : "", .compact = true})) {
        context.requests.start(context.courses.lessons(number));
      }
    }
    back_button(menu, context.requests);
  });
}

}  // namespace

ScreenPointer more(ScreenContext& context) {
  return screen_of({"more"}, [&context](MenuBuilder& menu) {
    menu.title("More");
    open_button(menu, context, lessons, "lessons", "Lessons",
                {.note = "Tiny caves, with one idea each"});
    open_button(menu, context, editor_home, "editor", "Editor", {.note = "Make caves of your own"});
    open_button(menu, context, how_to_play, "help", "How to play", {.compact = true});
    if (menu.button("replays", "Replays", {.compact = true})) {
      context.requests.open(replays(context));
    }
    open_button(menu, context, enter_code, "code", "Open a code", {.compact = true});
    open_button(menu, context, save, "save", "Your save", {.compact = true});
    open_button(menu, context, about, "about", "About", {.compact = true});
    back_button(menu, context.requests);
  });
}

}  // namespace rockfall::app::screens
