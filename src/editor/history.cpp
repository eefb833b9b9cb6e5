#include "editor/history.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/assert.hpp"
#include "format/text.hpp"

namespace rockfall::editor {
namespace {

int take_count(std::string_view& words) {
  const std::int64_t count = format::read_integer(format::take_word(words)).value_or(0);
  return static_cast<int>(std::clamp<std::int64_t>(count, 0, INT32_MAX));
}

}  // namespace

// A change holds whole lines, so that it splits no character and can be stored as text.
void History::add(std::string_view before, int cave_before, std::string_view after, int cave_after,
                  int level) {
  const auto alike = std::ranges::mismatch(before, after).in1 - before.begin();
  const std::size_t at = before.substr(0, static_cast<std::size_t>(alike)).rfind('\n') + 1;
  before.remove_prefix(at);
  after.remove_prefix(at);
  std::size_t ending = 0;
  while (ending < std::min(before.size(), after.size()) &&
         before[before.size() - ending - 1] == after[after.size() - ending - 1]) {
    ++ending;
  }
  const std::size_t line_end = before.find('\n', before.size() - ending);
  ending = line_end == std::string_view::npos ? 0 : before.size() - line_end - 1;
  before.remove_suffix(ending);
  changes_.resize(done_++);
  changes_.push_back(
      {at, after.size() - ending, std::string(before), cave_after, cave_before, level});
}

void History::join_last() {
  if (done_ > 1) {
    changes_[done_ - 1].joined = true;
  }
}

void History::exchange(Change& change, Snapshot& snapshot) {
  // A history that was read may not fit its text.
  const std::size_t at = std::min(change.at, snapshot.text.size());
  std::string taken = snapshot.text.substr(at, change.length);
  snapshot.text.replace(at, change.length, change.other_lines);
  change.length = change.other_lines.size();
  change.other_lines = std::move(taken);
  std::swap(change.cave, change.other_cave);
  snapshot.cave = change.cave;
  snapshot.level = change.level;
}

Snapshot History::undo(std::string text) {
  ROCKFALL_ASSERT(can_undo());
  Snapshot snapshot{std::move(text)};
  for (bool more = true; more; more = can_undo() && changes_[done_].joined) {
    exchange(changes_[--done_], snapshot);
  }
  return snapshot;
}

Snapshot History::redo(std::string text) {
  ROCKFALL_ASSERT(can_redo());
  Snapshot snapshot{std::move(text)};
  for (bool more = true; more; more = can_redo() && changes_[done_].joined) {
    exchange(changes_[done_++], snapshot);
  }
  return snapshot;
}

std::string History::written(std::size_t most_bytes) const {
  std::string text;
  for (std::size_t index = done_; index-- > 0;) {
    const Change& change = changes_[index];
    const std::string heading = std::to_string(change.at) + " " + std::to_string(change.length) +
                                " " + std::to_string(change.cave) + " " +
                                std::to_string(change.other_cave) + " " +
                                std::to_string(change.level) + (change.joined ? " 1 " : " 0 ") +
                                std::to_string(change.other_lines.size()) + "\n";
    if (text.size() + heading.size() + change.other_lines.size() > most_bytes) {
      break;
    }
    text.append(heading).append(change.other_lines);
  }
  return text;
}

History History::read(std::string_view written) {
  History history;
  while (!written.empty()) {
    std::string_view heading = format::take_line(written);
    Change& change = history.changes_.emplace_back();
    change.at = take_count(heading);
    change.length = take_count(heading);
    change.cave = take_count(heading);
    change.other_cave = take_count(heading);
    change.level = take_count(heading);
    change.joined = take_count(heading) == 1;
    change.other_lines = written.substr(0, take_count(heading));
    written.remove_prefix(change.other_lines.size());
  }
  std::ranges::reverse(history.changes_);
  history.done_ = history.changes_.size();
  return history;
}

}  // namespace rockfall::editor
