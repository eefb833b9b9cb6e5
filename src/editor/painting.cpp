// A draft's sheet: showing it, painting on it, and carrying it over to other rules.
#include <algorithm>

#include "cave/limits.hpp"
#include "editor/commands.hpp"
#include "editor/file.hpp"
#include "editor/following_quota.hpp"
#include "editor/maps.hpp"
#include "editor/replays.hpp"
#include "format/any_cave.hpp"
#include "format/cave_keys.hpp"
#include "format/text.hpp"
#include "play/game.hpp"

namespace rockfall::editor {
namespace {

bool can_be_written(const Sheet& sheet) {
  return sheet.size().area() > 0 && std::max(sheet.width(), sheet.height()) <= limits::cave_side;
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

Sheet Draft::sheet_at(const format::CaveEntry& cave, int level) const {
  if (&cave == &entry() && level == level_) {
    return sheet_;
  }
  const Result<AnyCave> read = format::read_any_cave(cave, level);
  return read ? start_of(*read).elements()
              : kind_of(ruleset_of(*cave.section)).sheet_of_unplayable(*cave.section);
}

// The present level comes first.
std::vector<int> Draft::edited_levels() const {
  std::vector levels{level_};
  for (int level = 1; level <= classic::levels && is_drawn() && !edits_one_level(); ++level) {
    if (level != level_) {
      levels.push_back(level);
    }
  }
  return levels;
}

std::vector<Sheet> Draft::sheet_by_level() const {
  std::vector<Sheet> sheets;
  for (int level = 1; level <= classic::levels && is_drawn() && edits_all_levels(); ++level) {
    sheets.push_back(sheet_at(entry(), level));
  }
  return sheets;
}

bool Draft::levels_differ() const {
  return has_levels() && (is_drawn() || kind().levels_differ(entry()));
}

bool Draft::is_drawn() const {
  return kind().is_drawn(*entry().section);
}

// Added commands cannot pass the limit on drawing, or draw over the walls that surround an old
// intermission. The sure way to find out is to add them and look.
bool Draft::draw_by_commands(Section& section, const format::CaveEntry& cave,
                             const Alteration& alteration) const {
  format::CaveEntry trial = cave;
  trial.section = &section;
  const int scope = edits_one_level() ? level_ : every_level;
  if (alteration.patch_by_level.empty()) {
    add_commands(section, alteration, scope);
  }
  for (int level = 1; level <= std::ssize(alteration.patch_by_level); ++level) {
    const Sheet before = sheet_at(cave, level);
    add_commands(section,
                 {patch_between(before, paste(before, alteration.patch_by_level[level - 1]))},
                 level);
  }
  if (alteration.transfer && (alteration.transfer->mirrors || alteration.transfer->flips)) {
    // Each level has flies and slopes of its own, which are still to be turned round.
    const std::vector<int> levels = edited_levels();
    std::vector<Sheet> turns;
    turns.reserve(levels.size());
    for (const int level : levels) {
      turns.push_back(
          patch_between(sheet_at(trial, level), altered(sheet_at(cave, level), alteration)));
    }
    const bool alike = std::ranges::count(turns, turns.front()) == std::ssize(turns);
    for (std::size_t index = 0; index < (alike ? 1 : turns.size()); ++index) {
      add_commands(section, {turns[index]}, alike ? scope : levels[index]);
    }
  }
  const Sheet wanted = altered(sheet_at(cave, level_), alteration);
  return sheet_at(trial, level_) == wanted;
}

bool Draft::paint(const Alteration& alteration, const Version& over) {
  const Version base = over ? over : file_;
  const format::CaveEntry& cave = base->caves[current_];
  const auto result_at = [&](const Sheet& before) {
    return kind().fitted(altered(before, alteration), before);
  };
  Section root = base->root;
  const bool is_shared = alteration.patch_by_level.empty();
  if (is_shared && std::ranges::all_of(edited_levels(), [&](int level) {
        const Sheet before = sheet_at(cave, level);
        return result_at(before) == before;
      })) {
    commit(root, current_);
    return true;
  }
  const CavePlace place = find_cave(root, current_);
  const bool levels_part = !is_shared || edits_one_level() || kind().is_drawn(*cave.section);
  // A map fails if there are more elements than symbols, but a command can name any of them.
  if ((!levels_part && put_map(place, result_at(sheet_at(cave, level_)), shown_)) ||
      draw_by_commands(place.cave(), cave, alteration)) {
    commit_play(root);
    return true;
  }
  return false;
}

void Draft::set_map(const Sheet& sheet) {
  const Sheet wanted = kind().fitted(sheet, sheet_);
  if (sheet_.size().area() == 0 || wanted == sheet_ || !can_be_written(wanted)) {
    return;
  }
  Section root = tree();
  if (put_map(find_cave(root, current_), wanted,
              wanted.size() == sheet_.size() ? shown_ : area_of(wanted.size()))) {
    commit_play(root);
  } else {
    refusal_ = Error{"the file needs more symbols for its maps than there are"};
  }
}

void Draft::commit_play(Section& root) {
  Section& section = find_cave(root, current_).cave();
  doubt_replays(section);
  if (const Levels following = following_levels(section); following.any()) {
    const CaveKind& new_kind = kind_of(ruleset_of(section));
    const bool by_level =
        new_kind.facts().has_levels && (new_kind.is_drawn(section) || !following.all());
    const std::vector<format::CaveEntry> caves = format::caves_in(root);
    std::string_view as_set = section.value(format::keys::quota).value_or("");
    std::string quotas;
    for (int level = 1; level <= (by_level ? classic::levels : 1); ++level) {
      const std::string word(format::take_word(as_set));
      const int diamonds = diamonds_on(sheet_at(caves[current_], level));
      const int all = std::max(diamonds, new_kind.facts().least_quota);
      quotas += (following[level - 1] || word.empty() ? std::to_string(all) : word) + " ";
    }
    put(section, format::keys::quota, quotas);
  }
  commit(root, current_);
}

bool Draft::needs_classic_rules() const {
  return cave(current_) && (kind().levels_differ(entry()) || is_drawn() ||
                            rockfall_kind().fitted(sheet_, {}) != sheet_);
}

void Draft::set_ruleset(Ruleset wanted) {
  if (wanted == ruleset() || sheet_.size().area() == 0) {
    return;
  }
  Section root = tree();
  const CavePlace place = find_cave(root, current_);
  kind_of(wanted).adopt(place.cave(), entry(), sheet_);
  kind().release(place.cave(), blank_view_, sheet_);
  const bool follows = following_levels(place.cave())[level_ - 1];
  set_following_levels(place.cave(), follows ? ~Levels() : Levels());
  const Sheet sheet = kind_of(wanted).fitted(sheet_, {});
  if (put_map(place, follows ? with_least_diamonds(sheet, kind_of(wanted)) : sheet,
              area_of(sheet.size()))) {
    commit_play(root);
  }
}

}  // namespace rockfall::editor
