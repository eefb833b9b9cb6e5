// What the title has no room for, and the list of lessons.
#include "app/courses/lesson_course.hpp"
#include "app/editing/screens.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app::screens {
namespace {

void run_more(MenuBuilder& menu, Session& session) {
  menu.title("More");
  if (menu.button("lessons", "Lessons", {.note = "Tiny caves, with one idea each"})) {
    session.menus().open(lessons);
  }
  if (menu.button("editor", "Editor", {.note = "Make caves of your own"})) {
    session.menus().open(editor_home);
  }
  if (menu.button("help", "How to play", {.compact = true})) {
    session.menus().open(how_to_play);
  }
  replays_button(menu, session);
  open_code_button(menu, session);
  save_button(menu, session);
  if (menu.button("about", "About", {.compact = true})) {
    session.menus().open(about);
  }
  back_button(menu, session);
}

void run_lessons(MenuBuilder& menu, Session& session) {
  menu.title("Lessons");
  for (const Lesson& lesson : read_lessons()) {
    const std::string number = std::to_string(lesson.stage.number);
    if (menu.button("lesson-" + number, number + ". " + lesson.idea, {.compact = true})) {
      session.start(std::make_unique<LessonCourse>(session, lesson.stage.number));
    }
  }
  back_button(menu, session);
}

}  // namespace

const Screen more{"more", run_more};
const Screen lessons{"lessons", run_lessons};

}  // namespace rockfall::app::screens
