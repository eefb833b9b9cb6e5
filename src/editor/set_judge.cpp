#include "editor/set_judge.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/hash.hpp"
#include "format/set_info.hpp"

namespace rockfall::editor {
namespace {

std::uint64_t key_of(const Draft& draft, int cave) {
  const format::CaveEntry& entry = draft.entry(cave);
  Hash hash;
  hash.add_text(format::write_tree(*entry.section));
  hash.add_text(format::write_tree(entry.defaults));
  hash.add_number(draft.level());
  hash.add_number(format::levels_of(entry));
  return hash.value();
}

}  // namespace

const SetJudge::Known* SetJudge::known(std::uint64_t key) const {
  const auto found = std::ranges::find(known_, key, &Known::key);
  return found != known_.end() ? &*found : nullptr;
}

const Finding* SetJudge::find(const Draft& draft, int cave) const {
  const Known* found = known(key_of(draft, cave));
  return found != nullptr ? &found->finding : nullptr;
}

void SetJudge::keep(Known known) {
  // This is more than any screen shows.
  constexpr std::size_t most_kept = 300;
  std::erase_if(known_, [&](const Known& old) { return old.key == known.key; });
  if (known_.size() == most_kept) {
    known_.erase(known_.begin());
  }
  known_.push_back(std::move(known));
}

void SetJudge::take(const Draft& draft, const Finding& finding) {
  keep({key_of(draft, draft.current()), finding, true});
}

void SetJudge::turn_to(const Draft& draft, int cave) {
  if (const std::uint64_t key = key_of(draft, cave); std::exchange(judged_, key) != key) {
    judge_ = {};
    judge_.consider(draft.selecting(cave));
    spent_ = 0;
  }
}

bool SetJudge::work(const Draft& draft, std::span<const int> caves, play::Effort slice) {
  std::optional<int> next;
  for (const int cave : caves) {
    const Known* found = known(key_of(draft, cave));
    if (found == nullptr) {
      next = cave;
      break;
    }
    if (!found->is_final && !next) {
      next = cave;
    }
  }
  if (!next) {
    return false;
  }
  turn_to(draft, *next);
  const bool is_final = judge_.work(slice);
  spent_ += slice;
  if (is_final || spent_ >= Judge::hurried_effort) {
    keep({judged_, judge_.finding(), is_final});
  }
  return true;
}

play::Effort SetJudge::hurry(const Draft& draft, int cave) {
  constexpr play::Effort slice = 2'000;
  play::Effort spent = 0;
  for (; find(draft, cave) == nullptr; spent += slice) {
    work(draft, {&cave, 1}, slice);
  }
  return spent;
}

}  // namespace rockfall::editor
