#include "app/courses/kinds.hpp"

#include "app/courses/daily_course.hpp"
#include "app/courses/mode_course.hpp"
#include "app/courses/puzzle_course.hpp"
#include "app/courses/set_course.hpp"
#include "format/link.hpp"

namespace rockfall::app {

std::unique_ptr<Course> course_from(Session& session, CaveId first) {
  if (first.mode == Mode::puzzle) {
    return std::make_unique<PuzzleCourse>(session, first.number);
  }
  return std::make_unique<ModeCourse>(session, first);
}

std::unique_ptr<Course> course_at(Session& session, std::string_view bookmark) {
  if (const auto mode = mode_named(bookmark)) {
    return course_from(session, {*mode, 1});
  }
  if (auto daily = DailyCourse::at(session, bookmark)) {
    return daily;
  }
  return SetCourse::at(session, bookmark);
}

Result<std::unique_ptr<Course>> course_linked(Session& session, std::string_view address) {
  if (address.starts_with(DailyCourse::address_prefix)) {
    return DailyCourse::linked(session, address);
  }
  const Result<CaveId> id = format::read_cave_link(address);
  if (!id) {
    return id.error();
  }
  return course_from(session, *id);
}

}  // namespace rockfall::app
