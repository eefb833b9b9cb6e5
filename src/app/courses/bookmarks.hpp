// Makes a course again from its bookmark. A kind of course that can be resumed has a line here.
#pragma once

#include <memory>

#include "app/course.hpp"

namespace rockfall::app {

class Session;

// Null if no kind of course knows the bookmark. It must cost little: the run is stored apart.
std::unique_ptr<Course> course_at(Session& session, std::string_view bookmark);

}  // namespace rockfall::app
