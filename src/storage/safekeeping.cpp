#include "storage/safekeeping.hpp"

#include <algorithm>

namespace rockfall::app {

void Safekeeping::ask_browser() {
  if (!asked_ && has_something_to_lose()) {
    asked_ = true;
    platform_.ask_to_keep_storage();
  }
}

bool Safekeeping::advises(const System& system) {
  if (!system.may_erase_storage || saves_.failing()) {
    return false;
  }
  ask_browser();
  if (asked_ && !saves_.save().told_of_erasing) {
    format::Save save = saves_.save();
    save.told_of_erasing = true;
    saves_.keep(save);
    advising_ = true;
  }
  return advising_;
}

bool Safekeeping::has_something_to_lose() {
  const format::Save& save = saves_.save();
  const auto has_won = [](const format::Record& record) { return record.reached > 1; };
  return save.campaign != format::MarkBook() || save.generated != format::MarkBook() ||
         std::ranges::any_of(save.records, has_won) || drafts_.any() || library_.any();
}

}  // namespace rockfall::app
