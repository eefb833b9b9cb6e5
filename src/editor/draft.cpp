// A draft's text and its list of caves.
#include "editor/draft.hpp"

#include <algorithm>
#include <utility>

#include "base/assert.hpp"
#include "base/hash.hpp"
#include "editor/file.hpp"
#include "editor/following_quota.hpp"
#include "editor/maps.hpp"
#include "editor/replays.hpp"
#include "format/any_cave.hpp"
#include "format/cave_keys.hpp"
#include "format/set_info.hpp"
#include "play/game.hpp"
#include "play/problems.hpp"

namespace rockfall::editor {
namespace {

constexpr std::string_view new_name = "New cave";

// A new cave is dirt within steel, with a miner, an exit, and the diamonds that it needs to be won.
void start_cave(const CavePlace& place, const CaveKind& kind, std::string_view name, Size size) {
  constexpr int tick_ms = 160;
  constexpr Point miner{2, 2};
  const KindFacts& facts = kind.facts();
  const Area whole = area_of(size);
  Sheet sheet = draw_rectangle(Sheet(size, Brush::dirt), whole, Brush::steel, Filling::hollow);
  sheet[miner] = Brush::entrance;
  sheet[whole.high - miner] = Brush::exit;
  sheet = with_least_diamonds(std::move(sheet), kind);

  Section& cave = place.cave();
  cave.add(format::keys::name, name);
  put_size(cave, sheet.size(), whole);
  set_following_levels(cave, ~Levels());
  cave.add(format::keys::quota, facts.least_quota);
  cave.add(format::keys::seconds, facts.new_seconds);
  cave.add(format::keys::tick_ms, tick_ms);
  kind.adopt(cave, {.section = &cave}, sheet);
  put_map(place, sheet, whole);
}

// Keeps the count that a [game] may give of its caves.
void count_caves(Section& game) {
  if (game.find("Caves") != nullptr) {
    game.set("Caves", std::ssize(game.sections_named("cave")));
  }
}

Section& add_after(const CavePlace& place, Section cave) {
  Section& parent = place.parent();
  Section& added = insert_section(parent, place.position() + 1, std::move(cave));
  count_caves(parent);
  return added;
}

}  // namespace

struct Draft::Start {
  AnyCave cave;
  play::Game game;
};

Draft Draft::blank(Ruleset ruleset) {
  Section root = *format::read_tree(format::write_cave_file({Section("cave")}));
  // Otherwise a player would go round the same caves five times.
  put(first_game(root), "Levels", "1");
  start_cave(find_cave(root, 0), kind_of(ruleset), new_name, kind_of(ruleset).facts().new_size);
  return *open(format::write_tree(root));
}

Draft Draft::of(const AnyCave& cave) {
  Result<Draft> draft = open(format::file_of(cave, std::nullopt));
  if (!draft) {
    return blank(Ruleset::classic);
  }
  draft->set_level(cave.level());
  return std::move(*draft);
}

Result<Draft> Draft::open(std::string_view bytes, int cave) {
  const Result<Section> root = format::read_cave_file(bytes);
  if (!root) {
    return root.error();
  }
  Draft draft;
  if (draft.load(format::write_tree(*root), cave).has_value()) {
    return Error{"as UTF-8, the file would be past the limit of its size"};
  }
  draft.line_end_ = format::line_end_in(format::decode_file(bytes));
  return draft;
}

const std::string& Draft::text() const {
  return file_->text;
}

const format::CaveEntry& Draft::entry(int index) const {
  ROCKFALL_ASSERT(index >= 0 && index < cave_count());
  return file_->caves[index];
}

Section Draft::tree() const {
  return file_->root;
}

// The tree is always read from the text, so what is edited is what would be opened.
std::optional<Error> Draft::load(std::string text, int cave) {
  Result<Section> root = format::read_cave_file(text);
  if (!root) {
    return root.error();
  }
  auto file = std::make_shared<File>(File{std::move(text), std::move(*root)});
  file->caves = format::caves_in(file->root);
  file_ = std::move(file);
  select(cave);
  return std::nullopt;
}

void Draft::commit(const Section& root, int cave) {
  const Version old = file_;
  const int old_cave = current_;
  std::string written = format::write_tree(root);
  if (written == old->text) {
    select(cave);
    return;
  }
  if (std::optional<Error> error = load(std::move(written), cave)) {
    refusal_ = std::move(error);
    return;
  }
  history_.add(old->text, old_cave, text(), current_, edits_one_level() ? level_ : 0);
}

void Draft::restore(Snapshot snapshot) {
  if (snapshot.level > 0) {
    level_ = std::min(snapshot.level, classic::levels);
  }
  load(std::move(snapshot.text), snapshot.cave);
}

bool Draft::undo() {
  const bool possible = can_undo();
  if (possible) {
    restore(history_.undo(text()));
  }
  return possible;
}

bool Draft::redo() {
  const bool possible = can_redo();
  if (possible) {
    restore(history_.redo(text()));
  }
  return possible;
}

const play::Game& Draft::start_of(const AnyCave& cave) const {
  if (!last_start_ || last_start_->cave != cave) {
    last_start_ = std::make_shared<Start>(Start{cave, play::Game(cave)});
  }
  return last_start_->game;
}

void Draft::refresh() {
  if (const Result<AnyCave> read = cave(current_)) {
    const play::Game& start = start_of(*read);
    sheet_ = start.elements();
    blank_view_ = start.view();
    const Point origin = blank_view_.status.origin;
    shown_ = {origin, origin + area_of(blank_view_.tiles.size()).high};
    blank_view_.tiles = {};
  } else {
    sheet_ = kind().sheet_of_unplayable(*entry().section);
    shown_ = area_of(sheet_.size());
    blank_view_ = {.tick = step_length, .miner_pace = step_length};
  }
  // The revision is a hash and not a count, so that two drafts are never taken for each other.
  Hash hash;
  hash.add_text(text());
  hash.add_number(current_);
  hash.add_number(level_);
  hash.add_number(one_level_ ? 1 : 0);
  revision_ = hash.value();
}

int Draft::cave_count() const {
  return static_cast<int>(file_->caves.size());
}

void Draft::select(int index) {
  current_ = std::clamp(index, 0, cave_count() - 1);
  refresh();
}

Draft Draft::selecting(int index) const {
  Draft copy;
  copy.file_ = file_;
  copy.last_start_ = last_start_;
  copy.level_ = level_;
  copy.select(index);
  return copy;
}

std::string Draft::title() const {
  const std::string name = format::read_set_info(file_->root).name;
  return cave_count() > 1 && !name.empty() ? name : name_of(0);
}

int Draft::level_count() const {
  return format::levels_of(entry());
}

void Draft::set_level(int level) {
  level_ = std::clamp(level, 1, classic::levels);
  refresh();
}

void Draft::edit_one_level(bool one) {
  one_level_ = one;
  refresh();
}

std::string Draft::name_of(int index) const {
  const std::string_view name = entry(index).section->value(format::keys::name).value_or("");
  return name.empty() ? "Cave " + std::to_string(index + 1) : std::string(name);
}

std::string Draft::unused_name(const std::string& wanted) const {
  std::vector<std::string> alike;
  for (int index = 0; index < cave_count(); ++index) {
    if (std::string name = name_of(index); name.starts_with(wanted)) {
      alike.push_back(std::move(name));
    }
  }
  std::string name = wanted;
  for (int number = 2; std::ranges::count(alike, name) > 0; ++number) {
    name = wanted + " " + std::to_string(number);
  }
  return name;
}

Result<AnyCave> Draft::cave(int index) const {
  return format::read_any_cave(entry(index), level_);
}

void Draft::keep_win(const AnyCave& played, const Moves& moves) {
  Section root = tree();
  add_win(find_cave(root, current_).cave(), entry(), played, moves);
  commit(root, current_);
}

std::vector<std::string> Draft::problems() const {
  std::vector<std::string> sentences;
  for (const Error& problem : play::problems_in(entry(), level_)) {
    sentences.push_back(play::sentence_of(problem));
  }
  return sentences;
}

Ruleset Draft::ruleset() const {
  return ruleset_of(*entry().section);
}

void Draft::add_cave(Ruleset ruleset) {
  // Within these bounds a blank cave has room for its things, and is quickly proven.
  constexpr Area usual_sizes{{8, 6}, {40, 22}};
  const Size size = holds(usual_sizes, {sheet_.width(), sheet_.height()})
                        ? sheet_.size()
                        : kind_of(ruleset).facts().new_size;
  Section root = tree();
  add_after(find_cave(root, current_), Section("cave"));
  start_cave(find_cave(root, current_ + 1), kind_of(ruleset), unused_name(std::string(new_name)),
             size);
  commit(root, current_ + 1);
}

void Draft::duplicate_cave() {
  constexpr std::string_view ending = " copy";
  const std::string name = name_of(current_);
  const std::size_t end = std::min(name.rfind(ending), name.size());
  const bool is_copy =
      name.find_first_not_of(" 0123456789", end + ending.size()) == std::string::npos;
  Section root = tree();
  put(add_after(find_cave(root, current_), *entry().section), format::keys::name,
      unused_name(name.substr(0, is_copy ? end : name.size()).append(ending)));
  commit(root, current_ + 1);
}

void Draft::move_cave(int by) {
  Section root = tree();
  const int goal = current_ + std::clamp(by, -current_, cave_count() - 1 - current_);
  int at = current_;
  for (const int step = by < 0 ? -1 : 1; at != goal; at += step) {
    const CavePlace from = find_cave(root, at);
    const CavePlace to = find_cave(root, at + step);
    // A cave stays in its [game], since another would give it other settings.
    if (&from.parent() != &to.parent()) {
      break;
    }
    std::swap(from.cave(), to.cave());
    std::swap(from.cave().lines_before, to.cave().lines_before);
  }
  commit(root, at);
}

void Draft::delete_cave() {
  if (cave_count() == 1) {
    return;
  }
  Section root = tree();
  const CavePlace place = find_cave(root, current_);
  Section& parent = place.parent();
  parent.sections.erase(parent.sections.begin() + static_cast<std::ptrdiff_t>(place.position()));
  count_caves(parent);
  commit(root, current_);
}

}  // namespace rockfall::editor
