#include "app/sets/cave_set.hpp"

#include <algorithm>
#include <utility>

#include "format/any_cave.hpp"
#include "play/problems.hpp"

namespace rockfall::app {

CaveSet::CaveSet(std::string_view id, std::string_view name, format::Section root)
    : id_(id),
      root_(std::move(root)),
      entries_(format::caves_in(root_)),
      info_(format::read_set_info(root_)),
      plays_(entries_.size()) {
  if (info_.name.empty()) {
    info_.name = name;
  }
  const auto is_classic = [](const auto& entry) { return format::is_classic(*entry.section); };
  if (std::ranges::any_of(entries_, is_classic)) {
    levels_ = classic::levels;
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

bool CaveSet::plays(CaveNumber number) const {
  if (number > size()) {
    return false;
  }
  const std::optional<bool> known = plays_[number - 1];
  return known ? *known : static_cast<bool>(cave({number, 1}, 0));
}

play::NumberedCave CaveSet::numbered(Place place, std::uint32_t seed) const {
  play::NumberedCave numbered{.cave = *cave(place, seed), .number = place.cave};
  // A classic replay wins only with its own seed, so it proves nothing about this attempt.
  const auto replays = format::replays_in(*entry(place.cave).section);
  if (numbered.cave.own() != nullptr && !replays.empty()) {
    const auto moves = format::read_replay(*replays.front());
    if (moves && play::replay(numbered.cave, *moves).status().outcome == Outcome::won) {
      numbered.proof = *moves;
    }
  }
  return numbered;
}

std::optional<Place> CaveSet::place_after(Place place) const {
  do {
    place = place.cave < size() ? Place{place.cave + 1, place.level} : Place{1, place.level + 1};
  } while (place.level <= levels_ && !plays(place.cave));
  return place.level <= levels_ ? std::optional(place) : std::nullopt;
}

Place CaveSet::first_to_win(const Progress& progress) const {
  std::optional<Place> start;
  for (auto place = place_after({0, 1}); place; place = place_after(*place)) {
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
  return place_after({0, 1}).value_or(Place{});
}

std::string warning_about(const AnyCave& cave) {
  std::string warning;
  for (const std::string& problem : play::problems_of(cave)) {
    warning += (warning.empty() ? "Warning: " : "; ") + problem;
  }
  return warning.empty() ? warning : warning + ".";
}

}  // namespace rockfall::app
