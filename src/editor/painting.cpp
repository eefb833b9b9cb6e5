// A draft's sheet: showing it, painting on it, and carrying it over to other rules.
#include <algorithm>

#include "cave/limits.hpp"
#include "editor/file.hpp"
#include "editor/maps.hpp"
#include "format/any_cave.hpp"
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

// Added commands cannot change the size, pass the limit on drawing, or draw over the walls that
// surround an old intermission. The sure way to find out is to add them and look.
bool Draft::commands_can_draw(const Sheet& after) const {
  if (after.size() != sheet_.size()) {
    return false;
  }
  format::CaveEntry trial = entry();
  Section section = *trial.section;
  add_commands(section, sheet_, after);
  trial.section = &section;
  const Result<AnyCave> drawn = format::read_any_cave(trial, level_);
  return drawn && start_of(*drawn).elements() == after;
}

bool Draft::would_flatten(const Sheet& after) const {
  return kind().is_drawn(*entry().section) && sheet_.size().area() > 0 && after != sheet_ &&
         !commands_can_draw(after);
}

void Draft::paint(const Sheet& after) {
  const Sheet wanted = kind().fitted(after, sheet_);
  if (sheet_.size().area() == 0 || wanted == sheet_ || !can_be_written(wanted)) {
    return;
  }
  Section root = tree();
  const CavePlace place = find_cave(root, current_);
  if (kind().is_drawn(place.cave()) && commands_can_draw(wanted)) {
    add_commands(place.cave(), sheet_, wanted);
  } else if (!put_map(place, wanted)) {
    // There are more elements than symbols, but a command can name any of them.
    if (!commands_can_draw(wanted)) {
      refusal_ = Error{"the file needs more symbols for its maps than there are"};
      return;
    }
    add_commands(place.cave(), sheet_, wanted);
  }
  commit(root, current_);
}

bool Draft::needs_classic_rules() const {
  return cave(current_) && (kind().levels_differ(entry()) || kind().is_drawn(*entry().section) ||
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
  if (put_map(place, kind_of(wanted).fitted(sheet_, {}))) {
    commit(root, current_);
  }
}

}  // namespace rockfall::editor
