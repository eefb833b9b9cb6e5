#include "app/courses/lesson_course.hpp"

#include "app/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app {

play::Run LessonCourse::begin() {
  return play::Run(lessons_[first_ - 1].numbered, {.lives = std::nullopt, .help_is_free = true});
}

std::optional<play::NumberedCave> LessonCourse::cave_after(const play::Run& run) {
  if (run.number() == lesson_count) {
    return std::nullopt;
  }
  return lessons_[run.number()].numbered;
}

void LessonCourse::record(const play::Run& run) {
  if (run.attempt().outcome() == Outcome::won) {
    pass(run.number());
  }
}

void LessonCourse::sum_up(MenuBuilder& menu, const play::Run& /*run*/) {
  menu.title("You are ready");
  menu.say("From here on there is a clock, and you have three lives.");
  screens::mode_buttons(menu, session_, {.primary = true});
}

void LessonCourse::reword(Prompt& prompt, const play::Run& run) const {
  const Lesson& lesson = lessons_[run.number() - 1];
  art::Banner& banner = prompt.banner;
  if (run.attempt().outcome() == Outcome::won) {
    banner.title = "Well done!";
    banner.text = "Lesson " + std::to_string(run.number()) + " of " + std::to_string(lesson_count);
    prompt.relabel(input::Action::start, run.number() == lesson_count ? "Finish" : "Next lesson");
    return;
  }
  // The line stays up all through the lesson, and is most wanted after a death.
  const bool first_move = run.number() == 1 && run.attempt().moves().empty();
  banner.text = lesson.text;
  if (first_move) {
    banner.title = session_.steers_by_arrows() ? "Dig with the arrow keys" : "Move to dig";
    if (session_.uses_touch()) {
      banner.title = "Dig with the pad";
    }
  } else if (banner.title.empty() || run.attempt().moves().empty()) {
    banner.title = lesson.idea;
  }
}

void LessonCourse::add_to_pause(MenuBuilder& menu, const play::Run& run) {
  // Either choice destroys this course and the run, so nothing of them is used afterwards.
  Session& session = session_;
  const CaveNumber number = run.number();
  if (number < lesson_count && menu.button("skip", "Skip lesson", {.compact = true})) {
    pass(number);
    session.start(std::make_unique<LessonCourse>(session, number + 1));
  } else if (menu.button("skip-all", "Skip all lessons", {.compact = true})) {
    for (CaveNumber lesson = 1; lesson <= lesson_count; ++lesson) {
      pass(lesson);
    }
    session.show_title();
  }
}

// One that is played out of turn leaves those before it still to learn.
void LessonCourse::pass(CaveNumber lesson) {
  if (format::Save save = session_.saves().save(); lesson == save.lessons_passed + 1) {
    save.lessons_passed = lesson;
    session_.saves().keep(save);
  }
}

}  // namespace rockfall::app
