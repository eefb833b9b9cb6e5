// Finds the kind of course that a cave, a bookmark or an address stands for.
#pragma once

#include <memory>

#include "app/courses/course.hpp"

namespace rockfall::app {

class Session;

// The course that begins with this cave of a mode.
std::unique_ptr<Course> course_from(Session& session, CaveId first);
// Null if no kind of course knows the bookmark. It must cost little: the run is stored apart.
std::unique_ptr<Course> course_at(Session& session, std::string_view bookmark);
// `address` is what follows a `#`, such as "dash/5". An error is a sentence for the player.
Result<std::unique_ptr<Course>> course_linked(Session& session, std::string_view address);

}  // namespace rockfall::app
