// The list of lessons, and the offer of those that a player needs.
#include <algorithm>

#include "activities/courses/lesson_course.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

class Lessons final : public Screen {
 public:
  Lessons(ScreenContext& context, Mode mode)
      : Screen({.name = "lessons", .works = true}), context_(context), mode_(mode) {}

  void build(MenuBuilder& menu) override {
    menu.title("Lessons", MenuStyle::gallery);
    menu.subtitle("Tiny caves, with one idea each.");
    menu.grid(context_.thumbnails.grid(usual_cave_shape, lesson_count));
    for (const Lesson& lesson : all_) {
      const CaveNumber number = lesson.numbered.number;
      if (menu.tile(key_of(lesson), std::to_string(number) + ". " + lesson.idea,
                    {.note = has_passed(context_.save(), number) ? "Done" : "",
                     .picture = context_.thumbnails.find(key_of(lesson))})) {
        context_.requests.start(context_.courses.lessons(number, mode_));
      }
    }
    back_button(menu, context_.requests);
    if (menu.action("help", "How to play")) {
      context_.requests.open(how_to_play(context_));
    }
  }

  bool work() override {
    const auto unpainted = std::ranges::find_if(
        all_, [&](const Lesson& lesson) { return !context_.thumbnails.find(key_of(lesson)); });
    if (unpainted != all_.end()) {
      context_.thumbnails.paint(key_of(*unpainted), unpainted->numbered.cave,
                                unpainted->numbered.number);
    }
    return unpainted != all_.end();
  }

 private:
  static std::string key_of(const Lesson& lesson) {
    return "lesson-" + std::to_string(lesson.numbered.number);
  }

  ScreenContext& context_;
  Mode mode_;
  std::vector<Lesson> all_ = read_lessons();
};

}  // namespace

ScreenPointer lessons(ScreenContext& context, Mode mode) {
  return std::make_unique<Lessons>(context, mode);
}

void offer_lessons(MenuBuilder& menu, ScreenContext& context, Mode mode) {
  const std::optional<CaveNumber> first = lesson_needed_for(mode, context.save());
  if (first &&
      menu.button("learn", mode == Mode::rockfall ? "New to fireflies?" : "New to digging?",
                  {.note = "Try a few tiny lessons first"})) {
    context.requests.start(context.courses.lessons(*first, mode));
  }
}

}  // namespace rockfall::app::screens
