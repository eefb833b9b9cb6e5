#include "activities/requests.hpp"

namespace rockfall::app {

void Requests::add(Request request) {
  queue_.push_back(std::move(request));
}

void Requests::open(ScreenPointer screen) {
  add(std::move(screen));
}

void Requests::close() {
  add(Navigation::close_screen);
}

void Requests::tell(std::string heading, std::string text) {
  add(Notice{std::move(heading), std::move(text)});
}

void Requests::start(CoursePointer course) {
  add(StartRun{std::move(course)});
}

std::optional<Request> Requests::take() {
  if (queue_.empty()) {
    return std::nullopt;
  }
  Request oldest = std::move(queue_.front());
  queue_.erase(queue_.begin());
  return oldest;
}

}  // namespace rockfall::app
