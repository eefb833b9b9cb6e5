// What the title has no room for, and the list of lessons.
#include "app/courses/lesson_course.hpp"
#include "app/editing/screens.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app::screens {
namespace {

void run_lessons(MenuBuilder& menu, Session& session) {
  menu.title("Lessons");
  for (const Lesson& lesson : read_lessons()) {
    const std::string number = std::to_string(lesson.numbered.number);
    if (menu.button("lesson-" + number, number + ". " + lesson.idea, {.compact = true})) {
      session.start(std::make_unique<LessonCourse>(session, lesson.numbered.number));
    }
  }
  back_button(menu, session);
}

const Screen lessons{"lessons", run_lessons};

void run_more(MenuBuilder& menu, Session& session) {
  menu.title("More");
  open_button(menu, session, lessons, "lessons", "Lessons",
              {.note = "Tiny caves, with one idea each"});
  open_button(menu, session, editor_home, "editor", "Editor", {.note = "Make caves of your own"});
  open_button(menu, session, how_to_play, "help", "How to play", {.compact = true});
  open_button(menu, session, replays, "replays", "Replays", {.compact = true});
  open_code_button(menu, session);
  open_button(menu, session, save, "save", "Your save", {.compact = true});
  open_button(menu, session, about, "about", "About", {.compact = true});
  back_button(menu, session);
}

}  // namespace

const Screen more{"more", run_more};

}  // namespace rockfall::app::screens
