// A draft's text, its history and its list of caves.
#include "editor/draft.hpp"

#include <algorithm>
#include <utility>

#include "base/assert.hpp"
#include "base/hash.hpp"
#include "editor/file.hpp"
#include "editor/maps.hpp"
#include "editor/tools.hpp"
#include "format/any_cave.hpp"
#include "format/cave_keys.hpp"
#include "format/set_info.hpp"
#include "play/game.hpp"
#include "play/problems.hpp"

namespace rockfall::editor {
namespace {

// A new cave is dirt within steel, with a miner and an exit.
void start_cave(const CavePlace& place, const CaveKind& kind) {
  constexpr int tick_ms = 160;
  const Size size = kind.facts().new_size;
  const Point corner{size.width - 1, size.height - 1};
  Sheet sheet =
      draw_rectangle(Sheet(size, Brush::dirt), {{}, corner}, Brush::steel, Filling::hollow);
  sheet[{2, 2}] = Brush::entrance;
  sheet[corner - Point{2, 2}] = Brush::exit;

  Section& cave = place.cave();
  cave.add(format::keys::name, "New cave");
  kind.adopt(cave, {.section = &cave}, sheet);
  cave.add(format::keys::quota, 0);
  cave.add(format::keys::seconds, kind.facts().new_seconds);
  cave.add(format::keys::tick_ms, tick_ms);
  put_map(place, sheet);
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
  start_cave(find_cave(root, 0), kind_of(ruleset));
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
  return draft;
}

const std::string& Draft::text() const {
  return file_->text;
}

const format::CaveEntry& Draft::entry() const {
  return file_->caves[current_];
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
  const std::shared_ptr<const File> old = file_;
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
  std::string_view before = old->text;
  std::string_view after = text();
  const auto at =
      static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  before.remove_prefix(at);
  after.remove_prefix(at);
  while (!before.empty() && after.ends_with(before.back())) {
    before.remove_suffix(1);
    after.remove_suffix(1);
  }
  history_.resize(done_++);
  history_.push_back({at, std::string(before), after.size(), old_cave, current_});
}

// Undoes a change that is done, and redoes one that is not.
void Draft::exchange(Change& change) {
  std::string changed = text();
  std::string taken = changed.substr(change.at, change.length);
  changed.replace(change.at, change.length, change.other_text);
  change.length = change.other_text.size();
  change.other_text = std::move(taken);
  std::swap(change.cave, change.other_cave);
  load(std::move(changed), change.cave);
}

bool Draft::undo() {
  const bool possible = can_undo();
  for (bool more = possible; more; more = history_[done_].joined) {
    exchange(history_[--done_]);
  }
  return possible;
}

bool Draft::redo() {
  const bool possible = can_redo();
  for (bool more = possible; more; more = can_redo() && history_[done_].joined) {
    exchange(history_[done_++]);
  }
  return possible;
}

void Draft::join_last_changes() {
  if (done_ > 1) {
    history_[done_ - 1].joined = true;
  }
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
    blank_view_.tiles = {};
  } else {
    sheet_ = kind().sheet_of_unplayable(*entry().section);
    blank_view_ = {.tick = step_length, .miner_pace = step_length};
  }
  // The revision is a hash and not a count, so that two drafts are never taken for each other.
  Hash hash;
  for (const char letter : text()) {
    hash.add_byte(static_cast<std::uint8_t>(letter));
  }
  hash.add_number(current_);
  hash.add_number(level_);
  revision_ = hash.value();
}

int Draft::cave_count() const {
  return static_cast<int>(file_->caves.size());
}

void Draft::select(int index) {
  current_ = std::clamp(index, 0, cave_count() - 1);
  refresh();
}

int Draft::level_count() const {
  return format::levels_of(entry());
}

void Draft::set_level(int level) {
  level_ = std::clamp(level, 1, classic::levels);
  refresh();
}

std::string Draft::name_of(int index) const {
  ROCKFALL_ASSERT(index >= 0 && index < cave_count());
  const std::string_view name = file_->caves[index].section->value(format::keys::name).value_or("");
  return name.empty() ? "Cave " + std::to_string(index + 1) : std::string(name);
}

Result<AnyCave> Draft::cave(int index) const {
  ROCKFALL_ASSERT(index >= 0 && index < cave_count());
  return format::read_any_cave(file_->caves[index], level_);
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
  Section root = tree();
  add_after(find_cave(root, current_), Section("cave"));
  start_cave(find_cave(root, current_ + 1), kind_of(ruleset));
  commit(root, current_ + 1);
}

void Draft::duplicate_cave() {
  Section root = tree();
  put(add_after(find_cave(root, current_), *entry().section), format::keys::name,
      name_of(current_) + " copy");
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
