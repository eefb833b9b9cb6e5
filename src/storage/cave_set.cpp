#include "storage/cave_set.hpp"

#include <algorithm>
#include <utility>

#include "format/any_cave.hpp"
#include "format/lone_cave.hpp"
#include "play/problems.hpp"

namespace rockfall::app {

CaveSet::CaveSet(std::string_view id, std::string_view name, format::Section root, std::string text)
    : id_(id),
      text_(std::move(text)),
      root_(std::move(root)),
      entries_(format::caves_in(root_)),
      info_(format::read_set_info(root_)),
      levels_(format::levels_in(entries_)),
      plays_(entries_.size()) {
  if (info_.name.empty()) {
    info_.name = name;
  }
}

play::Terms CaveSet::terms() const {
  return {.lives = info_.lives,
          .most_lives = info_.most_lives,
          .bonus_life = info_.bonus_life,
          .new_seeds = true};
}

Result<AnyCave> CaveSet::cave(Place place, std::uint32_t seed) const {
  auto cave = format::read_any_cave(entry(place.cave), place.level, seed);
  plays_[place.cave - 1] = static_cast<bool>(cave);
  return cave;
}

Goals CaveSet::goals(CaveNumber cave) const {
  return cave <= size() ? format::read_cave_info(entry(cave)).goals : Goals{};
}

std::string CaveSet::file_of(CaveNumber cave) const {
  return cave <= size() ? format::file_of_one(entry(cave), info_, size() == 1) : "";
}

bool CaveSet::plays(CaveNumber number) const {
  if (number > size()) {
    return false;
  }
  const std::optional<bool> known = plays_[number - 1];
  return known ? *known : static_cast<bool>(cave({number, 1}, 0));
}

play::NumberedCave CaveSet::numbered(Place place, std::uint32_t seed) const {
  return {.cave = *cave(place, seed), .number = place.cave};
}

Moves CaveSet::claimed_win(Place place) const {
  for (const format::Section* replay : format::replays_in(*entry(place.cave).section)) {
    if (auto moves = format::read_replay(*replay);
        moves && format::read_replay_info(*replay).level == place.level) {
      return std::move(*moves);
    }
  }
  return {};
}

std::optional<Place> CaveSet::place_after(Place place) const {
  do {
    place = place.cave < size() ? Place{place.cave + 1, place.level} : Place{1, place.level + 1};
  } while (place.level <= levels_ && !plays(place.cave));
  return place.level <= levels_ ? std::optional(place) : std::nullopt;
}

Place CaveSet::first_to_win(const Progress& progress, std::optional<int> level) const {
  std::optional<Place> start;
  const Place before_first{0, level.value_or(1)};
  for (auto place = place_after(before_first);
       place && place->level == level.value_or(place->level); place = place_after(*place)) {
    const format::CaveInfo info = format::read_cave_info(entry(place->cave));
    if (info.intermission && start) {
      continue;  // It need not be won.
    }
    if (!start || info.selectable) {
      start = place;
    }
    if (progress.win_at(*place) == nullptr) {
      return *start;
    }
  }
  return place_after(before_first).value_or(Place{});
}

std::string warning_about(const AnyCave& cave) {
  std::string warning;
  for (const std::string& problem : play::problems_of(cave)) {
    warning += (warning.empty() ? "Warning: " : "; ") + problem;
  }
  return warning.empty() ? warning : warning + ".";
}

}  // namespace rockfall::app
