#include "app/sets/set_browser.hpp"

#include <algorithm>
#include <utility>

#include "app/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app {

void SetBrowser::show(Session& session, SetPointer chosen) {
  set = std::move(chosen);
  place = set->first_to_win(session.library().progress(set->id()));
  session.menus().open(screens::set);
}

void SetBrowser::come_to(Session& session, SetPointer chosen) {
  session.show_title();
  session.menus().open(screens::sets);
  show(session, std::move(chosen));
}

std::vector<CaveNumber> SetBrowser::caves_on_page(int tiles) const {
  const CaveNumber before = (place.cave - 1) / tiles * tiles;
  std::vector<CaveNumber> caves;
  for (CaveNumber cave = before + 1; cave <= std::min(before + tiles, set->size()); ++cave) {
    caves.push_back(cave);
  }
  return caves;
}

std::string SetBrowser::picture_key(CaveNumber cave) const {
  return set->id() + "-" + std::to_string(cave) + "-" + std::to_string(place.level);
}

bool paint_next_in_set(Session& session) {
  const SetBrowser& browser = session.set_browser();
  for (const CaveNumber number : browser.caves_on_page(session.grid().tiles())) {
    std::string key = browser.picture_key(number);
    if (session.thumbnails().find(key) || !browser.set->plays(number)) {
      continue;
    }
    if (const auto cave = browser.set->cave({number, browser.place.level}, 0)) {
      session.thumbnails().paint(std::move(key), *cave, number, session.appearance());
      session.menus().refresh();
      return true;
    }
  }
  return false;
}

}  // namespace rockfall::app
