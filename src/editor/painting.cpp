// A draft's sheet: showing it, painting on it, and carrying it over to other rules.
#include <algorithm>
#include <tuple>

#include "cave/limits.hpp"
#include "classic/engine.hpp"
#include "editor/file.hpp"
#include "editor/maps.hpp"
#include "format/any_cave.hpp"
#include "format/cave_keys.hpp"

namespace rockfall::editor {
namespace {

namespace keys = format::keys;

bool is_drawn(const Section& cave) {
  const Section* map = cave.section("map");
  const auto draws = [](const Section* objects) {
    return !objects->lines.empty() || !objects->sections.empty();
  };
  return format::is_classic(cave) && (map == nullptr || map->lines.empty() ||
                                      std::ranges::any_of(cave.sections_named("objects"), draws));
}

// More commands cannot change the size, pass their limit, or draw on an old intermission's walls.
bool commands_can_draw(format::CaveEntry entry, int level, const Sheet& before,
                       const Sheet& after) {
  if (after.size() != before.size()) {
    return false;
  }
  Section trial = *entry.section;
  add_commands(trial, before, after);
  entry.section = &trial;
  const Result<AnyCave> cave = format::read_any_cave(entry, level);
  return cave && classic::start_grid(*cave->classic()) == after;
}

bool can_be_written(const Sheet& sheet) {
  return sheet.size().area() > 0 && std::max(sheet.width(), sheet.height()) <= limits::cave_side &&
         std::ranges::all_of(sheet.values(), [](Brush brush) { return brush < Brush::ruin; });
}

// All that our own rules keep of a level's settings.
auto numbers_of(const classic::Cave& cave) {
  const classic::Timing& timing = cave.settings.timing;
  return std::tuple(cave.settings.scoring.quota, timing.seconds, timing.frame_ms, timing.delay);
}

void make_classic(Section& section, const format::CaveEntry& entry, const Sheet& sheet) {
  remove_lines(section, keys::rules);
  if (!section.value(diamond_value_key) && !entry.defaults.value(diamond_value_key)) {
    put(section, diamond_value_key, usual_diamond_value);
  }
  // There 0 means every diamond, and only taking one opens the exit, so the nearest quota is 1.
  if (own_number(entry, keys::quota) == 0 &&
      std::ranges::count(sheet.values(), Brush::diamond) > 0) {
    put(section, keys::quota, "1");
  }
}

}  // namespace

View Draft::view_of(const Sheet& sheet) const {
  const Ruleset rules = ruleset();
  View view = blank_view_;
  view.tiles = Grid<Tile>(sheet.size());
  for (const Point at : sheet.points()) {
    view.tiles[at] = tile_of(sheet[at], rules);
    if (sheet[at] == Brush::entrance) {
      view.status.miner = at;
    }
  }
  return view;
}

bool Draft::would_flatten(const Sheet& after) const {
  return is_drawn(*entry().section) && sheet_.size().area() > 0 && after != sheet_ &&
         !commands_can_draw(entry(), level_, sheet_, after);
}

void Draft::paint(const Sheet& after) {
  const Sheet wanted = ruleset() == Ruleset::classic ? after : under_own_rules(after, sheet_);
  if (sheet_.size().area() == 0 || wanted == sheet_ || !can_be_written(wanted)) {
    return;
  }
  Section root = tree();
  const CavePlace place = find_cave(root, current_);
  if (is_drawn(place.cave()) && !would_flatten(wanted)) {
    add_commands(place.cave(), sheet_, wanted);
  } else if (!put_map(place, wanted)) {
    refusal_ = Error{"the file needs more symbols for its maps than there are"};
    return;
  }
  commit(root, current_);
}

bool Draft::needs_classic_rules() const {
  const Result<AnyCave> shown = cave(current_);
  if (!shown || shown->classic() == nullptr) {
    return false;
  }
  for (int level = 1; level <= classic::levels; ++level) {
    const Result<AnyCave> other = format::read_any_cave(entry(), level);
    if (other && numbers_of(*other->classic()) != numbers_of(*shown->classic())) {
      return true;
    }
  }
  return is_drawn(*entry().section) || under_own_rules(sheet_, {}) != sheet_;
}

void Draft::set_ruleset(Ruleset rules) {
  if (rules == ruleset() || sheet_.size().area() == 0) {
    return;
  }
  Section root = tree();
  const CavePlace place = find_cave(root, current_);
  Section& section = place.cave();
  if (rules == Ruleset::classic) {
    make_classic(section, entry(), sheet_);
  } else {
    put(section, keys::rules, word_of(rules));
  }
  if (ruleset() == Ruleset::classic) {
    const auto put_number = [&](std::string_view key, std::int64_t number, int least, int most) {
      put(section, key, std::to_string(std::clamp<std::int64_t>(number, least, most)));
    };
    const int quota = blank_view_.status.quota;
    const std::int64_t diamonds = std::ranges::count(sheet_.values(), Brush::diamond);
    put_number(keys::quota, quota > 0 ? quota : diamonds + quota, 0, sheet_.size().area());
    put_number(keys::seconds, blank_view_.status.seconds_left, 1, limits::cave_seconds);
    put_number(keys::tick_ms, blank_view_.tick.thirds / milliseconds(1).thirds, 1, limits::tick_ms);
    remove_lines(section, keys::size);
  }
  if (put_map(place, under_own_rules(sheet_, {}))) {
    commit(root, current_);
  }
}

}  // namespace rockfall::editor
