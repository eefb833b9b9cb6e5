#include "desktop/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <string_view>

namespace rockfall::desktop {
namespace {

constexpr unsigned seconds_to_notice = 2;

// A signal handler can reach nothing but a global.
std::atomic<bool> quit_signalled = false;

void on_quit_signal(int /*signal*/) {
  // Only the first sets the alarm, or pressing Ctrl+C again and again would keep putting it off.
  if (!quit_signalled) {
    alarm(seconds_to_notice);
    quit_signalled = true;
  }
}

void on_alarm(int /*signal*/) {
  constexpr std::string_view message = "rockfall: the game was not responding, and was stopped\n";
  [[maybe_unused]] const auto written = write(STDERR_FILENO, message.data(), message.size());
  std::_Exit(EXIT_FAILURE);
}

}  // namespace

void catch_quit_signals() {
  std::signal(SIGALRM, on_alarm);
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    // A signal that the game was started to ignore, as by `nohup`, stays ignored.
    if (std::signal(number, on_quit_signal) == SIG_IGN) {
      std::signal(number, SIG_IGN);
    }
  }
}

bool take_quit_signal() {
  if (!quit_signalled) {
    return false;
  }
  alarm(0);
  quit_signalled = false;
  return true;
}

}  // namespace rockfall::desktop
