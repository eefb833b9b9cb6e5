#include "app/courses/viewer.hpp"

namespace rockfall::app {

play::Run Viewer::begin() {
  const play::Recording& shown = showing_.recording;
  return play::Run({.cave = shown.cave, .number = shown.number},
                   {.lives = std::nullopt, .help_is_free = true});
}

void Viewer::leave_script() {
  // A copy, since going back destroys this viewer.
  const auto go_back = showing_.go_back;
  go_back(session_);
}

}  // namespace rockfall::app
