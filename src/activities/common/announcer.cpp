#include "activities/common/announcer.hpp"

#include <algorithm>

namespace rockfall::app {

void Announcer::read(std::string_view cave_name, const art::Banner& banner) {
  if (banner.title != last_title_ && !banner.title.empty()) {
    std::string words = std::string(cave_name) + ". " + banner.title + ". " + banner.text;
    for (const art::Banner::Note& note : banner.notes) {
      words += " " + note.text;
    }
    for (const art::Banner::Goal& goal : banner.goals) {
      constexpr std::array states{" Goal: ", " Earned: ", " Missed: "};
      words += states[static_cast<std::size_t>(goal.state)] + goal.text + ".";
    }
    platform_.announce(words);
  }
  last_title_ = banner.title;
}

void Announcer::hear(const Events& events, const Status& status) {
  const auto happened = [&](EventKind kind) {
    return std::ranges::count(events, kind, &Event::kind) > 0;
  };
  if (happened(EventKind::exit_opened)) {
    platform_.announce("The exit is open");
  } else if (status.seconds_left == warning_seconds && happened(EventKind::clock)) {
    platform_.announce(std::to_string(warning_seconds) + " seconds left");
  }
}

}  // namespace rockfall::app
