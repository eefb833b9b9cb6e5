#include "activities/courses/lesson_course.hpp"

namespace rockfall::app {
namespace {

// Those that follow are about what only Rockfall has: deadly diamonds, and fireflies.
constexpr CaveNumber basic_lessons = 5;

}  // namespace

LessonCourse::LessonCourse(SaveKeeper& saves, CaveNumber first, Mode mode)
    : saves_(saves),
      first_(first),
      mode_(first > basic_lessons ? Mode::rockfall : mode),
      last_(mode_ == Mode::rockfall ? lesson_count : basic_lessons) {}

play::Run LessonCourse::begin() {
  return play::Run(lessons_[first_ - 1].numbered, {.lives = std::nullopt, .help_is_free = true});
}

std::optional<play::NumberedCave> LessonCourse::cave_after(const play::Run& run) {
  if (run.number() == last_) {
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
    banner.text = "Lesson " + std::to_string(run.number()) + " of " + std::to_string(last_);
    prompt.relabel(input::Action::start, run.number() == last_ ? "Finish" : "Next lesson");
    return;
  }
  // The line stays up all through the lesson, and is most wanted after a death.
  banner.text = lesson.text;
  prompt.makes_room = true;
  if (run.number() == 1 && run.attempt().moves().empty()) {
    banner.title = how_to_dig(preferences);
  } else if (banner.title.empty() || run.attempt().moves().empty()) {
    banner.title = lesson.idea;
  }
}

std::optional<CaveNumber> lesson_needed_for(Mode mode, const format::Save& save) {
  constexpr CaveNumber first_with_fireflies = 2;
  const CaveNumber in_rockfall = save.record(Mode::rockfall).reached;
  const bool knows_basics =
      !save.campaign.entries().empty() || save.record(Mode::dash).reached > 1 || in_rockfall > 1;
  const bool needs_more = mode == Mode::rockfall && in_rockfall <= first_with_fireflies;
  const CaveNumber last = needs_more ? lesson_count : basic_lessons;
  for (CaveNumber lesson = knows_basics ? basic_lessons + 1 : 1; lesson <= last; ++lesson) {
    if (mode != Mode::puzzle && !has_passed(save, lesson)) {
      return lesson;
    }
  }
  return std::nullopt;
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
