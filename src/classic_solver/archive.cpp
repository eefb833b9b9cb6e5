#include "classic_solver/archive.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace rockfall::classic_solver {
namespace {

// Values are finer than scores, so that a single frame counts.
constexpr int fineness = 16;

// About sixteen times the logarithm to base 2.
int fatigue_after(int visits) {
  const auto number = static_cast<unsigned>(visits + 1);
  const int width = static_cast<int>(std::bit_width(number));
  return (16 * (width - 1)) + static_cast<int>(((std::uint64_t{number} << 5U) >> width) & 15U);
}

}  // namespace

void Archive::clear() {
  entries_.clear();
  groups_.clear();
  members_.clear();
  entry_of_niche_.clear();
  group_of_key_.clear();
  bytes_ = 0;
}

int Archive::value_of(const Appraisal& appraisal) const {
  const Milliseconds start = walker_.tools.from.clock;
  const Milliseconds allowed = std::max<Milliseconds>(1, start - walker_.least_clock());
  const Milliseconds used = std::clamp(start - walker_.state().clock, -8 * allowed, 8 * allowed);
  return (appraisal.score * fineness) - static_cast<int>(used * score_unit * fineness / allowed) -
         walker_.trail.frames();
}

bool Archive::offer(const Appraisal& appraisal) {
  constexpr std::size_t overhead = 1'000;
  const Trail& trail = walker_.trail;
  const int value = value_of(appraisal);
  const auto [niche, is_new] = entry_of_niche_.try_emplace(appraisal.niche, entries_.size());
  if (is_new) {
    entries_.emplace_back();
  }
  Entry& entry = entries_[niche->second];
  // An entry that has led nowhere gives way in the end, even to one that looks a little worse.
  if (!is_new && value <= entry.value - (entry.visits * entry.visits * 8)) {
    return false;
  }
  const bool is_better = is_new || value > entry.value;
  const std::size_t bytes = overhead + (5 * trail.state.board.size().area() / 4) +
                            trail.inputs.size() +
                            trail.state.random.bytes_apart_from(walker_.tools.from.random);
  bytes_ += std::max(bytes, entry.bytes) - entry.bytes;
  entry.trail = trail;
  entry.value = value;
  entry.visits = 0;
  entry.bytes = std::max(bytes, entry.bytes);

  const auto [key, is_new_group] = group_of_key_.try_emplace(appraisal.group, groups_.size());
  if (is_new_group) {
    groups_.push_back({.value = value, .frames = trail.frames()});
    members_.emplace_back();
  }
  if (is_new) {
    members_[key->second].push_back(niche->second);
  }
  if (Group& group = groups_[key->second]; value > group.value) {
    group.value = value;
    group.frames = trail.frames();
    group.visits /= 2;
    group.fatigue = fatigue_after(group.visits);
  }
  return is_better;
}

std::size_t Archive::choose_group() {
  Random& random = walker_.tools.random;
  const int size = static_cast<int>(groups_.size());
  const Steps latest = random.percent(50) ? longest_win : groups_[random.below(size)].frames;
  const int tiring = 16 << random.below(4);
  std::size_t best = 0;
  int highest = std::numeric_limits<int>::min();
  for (std::size_t index = 0; index < groups_.size(); ++index) {
    const Group& group = groups_[index];
    const int appeal = group.value - (tiring * group.fatigue);
    if (appeal > highest && group.frames <= latest) {
      highest = appeal;
      best = index;
    }
  }
  walker_.tools.meter.add_cells(groups_.size());
  return best;
}

const Trail& Archive::choose() {
  ROCKFALL_ASSERT(!empty());
  const std::size_t index = choose_group();
  Group& group = groups_[index];
  group.fatigue = fatigue_after(++group.visits);
  const std::vector<std::size_t>& members = members_[index];
  const auto draw = [&] {
    return &entries_[members[walker_.tools.random.below(static_cast<int>(members.size()))]];
  };
  const auto appeal = [](const Entry* entry) {
    return entry->value - (16 * fatigue_after(entry->visits));
  };
  Entry* best = draw();
  for (int more = 0; more < 3; ++more) {
    Entry* other = draw();
    best = appeal(other) > appeal(best) ? other : best;
  }
  best->visits = std::min(best->visits + 1, 1'000);
  return best->trail;
}

}  // namespace rockfall::classic_solver
