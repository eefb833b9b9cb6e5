#include "cli/progress.hpp"

#include <unistd.h>

#include <cstdio>
#include <string>

namespace rockfall::cli {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds first_delay{400};
constexpr std::chrono::milliseconds redraw_interval{100};
constexpr const char* clear_line = "\r\x1B[K";

}  // namespace

Progress::Progress(std::string_view activity, int total, std::string_view unit)
    : activity_(activity),
      unit_(unit),
      total_(total),
      on_terminal_(isatty(STDERR_FILENO) != 0),
      due_(Clock::now() + first_delay) {}

void Progress::show(int position) {
  if (!on_terminal_ || Clock::now() < due_) {
    return;
  }
  std::fprintf(stderr, "%s%s %s %d of %d", clear_line, std::string(activity_).c_str(),
               std::string(unit_).c_str(), position, total_);
  visible_ = true;
  due_ = Clock::now() + redraw_interval;
}

void Progress::hide() {
  if (visible_) {
    std::fputs(clear_line, stderr);
    visible_ = false;
    due_ = Clock::now();
  }
}

}  // namespace rockfall::cli
