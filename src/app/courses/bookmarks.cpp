#include "app/courses/bookmarks.hpp"

#include "app/courses/daily_course.hpp"
#include "app/courses/mode_course.hpp"
#include "app/courses/puzzle_course.hpp"
#include "app/courses/set_course.hpp"

namespace rockfall::app {

std::unique_ptr<Course> course_at(Session& session, std::string_view bookmark) {
  if (const auto mode = mode_named(bookmark)) {
    return std::make_unique<ModeCourse>(session, CaveId{*mode, 1});
  }
  if (bookmark == name_of(Mode::puzzle)) {
    return std::make_unique<PuzzleCourse>(session, 1);
  }
  if (auto daily = DailyCourse::at(session, bookmark)) {
    return daily;
  }
  return SetCourse::at(session, bookmark);
}

}  // namespace rockfall::app
