// Tells a screen reader what a sighted player would notice during a run.
#pragma once

#include <string>

#include "art/ui/banner.hpp"
#include "cave/event.hpp"
#include "platform/platform.hpp"

namespace rockfall::app {

class Announcer {
 public:
  explicit Announcer(Platform& platform) : platform_(platform) {}

  // Reads out a banner once, however long it stays.
  void read(std::string_view cave_name, const art::Banner& banner);
  // The next banner is news, even if it is the same.
  void forget() { last_title_.clear(); }
  // After a step that did not end the cave.
  void hear(const Events& events, const Status& status);

 private:
  Platform& platform_;
  std::string last_title_;
};

}  // namespace rockfall::app
