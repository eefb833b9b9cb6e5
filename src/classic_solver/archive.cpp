#include "classic_solver/archive.hpp"

#include <algorithm>
#include <limits>

namespace rockfall::classic_solver {
namespace {

// Values are finer than scores, so that a single frame counts.
constexpr int fineness = 16;
// What promise counts for beside progress and time, in comparing the positions of one niche.
constexpr int usual_care = 3;

int fatigue_after(int visits) {
  return logarithm(visits + 1);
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

// The share of the clock that is used, on the scale of a value.
int Archive::time_used() const {
  const Milliseconds start = walker_.tools.from.clock;
  const Milliseconds allowed = std::max<Milliseconds>(1, start - walker_.least_clock());
  const Milliseconds used = std::clamp(start - walker_.state().clock, -8 * allowed, 8 * allowed);
  return static_cast<int>(used * score_unit * fineness / allowed) + walker_.trail.frames();
}

bool Archive::offer(const Appraisal& appraisal) {
  constexpr std::size_t overhead = 1'200;
  const Trail& trail = walker_.trail;
  const Merits merits{appraisal.progress * fineness, appraisal.promise * fineness, time_used()};
  const int value = merits.progress + (usual_care * merits.promise) - merits.time;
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
  entry.position.trail = trail;
  entry.value = value;
  entry.position.promise = appraisal.promise;
  entry.visits = 0;
  entry.bytes = std::max(bytes, entry.bytes);

  const auto [key, is_new_group] = group_of_key_.try_emplace(appraisal.group, groups_.size());
  if (is_new_group) {
    groups_.push_back({.merits = merits,
                       .value = value,
                       .frames = trail.frames(),
                       .is_committed = appraisal.is_committed});
    members_.emplace_back();
  }
  if (is_new) {
    members_[key->second].push_back(niche->second);
  }
  if (Group& group = groups_[key->second]; value > group.value) {
    group.merits = merits;
    group.value = value;
    group.frames = trail.frames();
    group.visits = group.visits * 3 / 4;
    group.fatigue = fatigue_after(group.visits);
  }
  return is_better;
}

// No one measure of a position is right for every cave, so each choice weighs progress, promise,
// time and the visits so far afresh, at random. Nearly half of the choices are also limited to the
// earlier positions, and half to those in which the magic wall has not started. Otherwise a dead
// end that looks close to a win would take all the effort.
std::size_t Archive::choose_group() {
  Random& random = walker_.tools.random;
  const int size = static_cast<int>(groups_.size());
  const Steps latest = random.percent(55) ? longest_win : groups_[random.below(size)].frames;
  const int tiring = 48 << random.below(4);
  const int greed = random.below(5);
  const int care = random.between(2, 16);
  const int haste = random.below(3);
  const bool prepares = random.percent(50);
  std::size_t best = 0;
  int highest = std::numeric_limits<int>::min();
  for (std::size_t index = 0; index < groups_.size(); ++index) {
    const Group& group = groups_[index];
    const int appeal = (greed * group.merits.progress) + (care * group.merits.promise) -
                       (haste * group.merits.time) - (tiring * group.fatigue);
    if (appeal > highest && group.frames <= latest && !(prepares && group.is_committed)) {
      highest = appeal;
      best = index;
    }
  }
  walker_.tools.meter.add_cells(groups_.size());
  return best;
}

const Position& Archive::choose() {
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
  Entry* best = draw();  // The best of three.
  for (int more = 0; more < 2; ++more) {
    Entry* other = draw();
    best = appeal(other) > appeal(best) ? other : best;
  }
  best->visits = std::min(best->visits + 1, 1'000);
  return best->position;
}

}  // namespace rockfall::classic_solver
