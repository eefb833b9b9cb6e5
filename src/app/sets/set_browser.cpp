#include "app/sets/set_browser.hpp"

#include <algorithm>
#include <utility>

#include "app/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app {

void SetBrowser::show(Session& session, SharedSet chosen) {
  set = std::move(chosen);
  place = set->first_to_win(session.library().progress(set->id()));
  session.menus().open(screens::set);
}

void SetBrowser::come_to(Session& session, SharedSet chosen) {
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

std::optional<CaveNumber> SetBrowser::unpainted(Session& session) const {
  const Menu* menu = session.menus().menu();
  if (menu == nullptr || (menu->id != screens::set.name && menu->id != screens::set_cave.name)) {
    return std::nullopt;
  }
  for (const CaveNumber cave : caves_on_page(session.grid().tiles())) {
    if (!session.thumbnails().find(picture_key(cave)) && set->plays(cave)) {
      return cave;
    }
  }
  return std::nullopt;
}

void SetBrowser::work(Session& session) const {
  const auto number = unpainted(session);
  if (!number) {
    return;
  }
  if (const auto cave = set->cave({*number, place.level}, 0)) {
    session.thumbnails().paint(picture_key(*number), *cave, *number,
                               session.appearance().pixel_ratio);
    session.menus().refresh();
  }
}

}  // namespace rockfall::app
