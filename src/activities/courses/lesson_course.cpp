#include "activities/courses/lesson_course.hpp"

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
    pass_lesson(saves_, run.number());
  }
}

void LessonCourse::reword(Prompt& prompt, const play::Run& run,
                          const Preferences& preferences) const {
  const Lesson& lesson = lessons_[run.number() - 1];
  art::Banner& banner = prompt.banner;
  if (run.attempt().outcome() == Outcome::won) {
    banner.title = "Well done!";
    banner.text = "Lesson " + std::to_string(run.number()) + " of " + std::to_string(lesson_count);
    prompt.relabel(input::Action::start, run.number() == lesson_count ? "Finish" : "Next lesson");
    return;
  }
  // The line stays up all through the lesson, and is most wanted after a death.
  banner.text = lesson.text;
  if (run.number() == 1 && run.attempt().moves().empty()) {
    banner.title = how_to_dig(preferences);
  } else if (banner.title.empty() || run.attempt().moves().empty()) {
    banner.title = lesson.idea;
  }
}

bool has_passed(const format::Save& save, CaveNumber lesson) {
  return lesson <= save.lessons_passed || (save.lessons_won >> (lesson - 1) & 1U) != 0;
}

void pass_lesson(SaveKeeper& saves, CaveNumber lesson) {
  format::Save save = saves.save();
  save.lessons_won |= 1U << (lesson - 1);
  while (save.lessons_passed < lesson_count && has_passed(save, save.lessons_passed + 1)) {
    ++save.lessons_passed;
  }
  saves.keep(save);
}

}  // namespace rockfall::app
