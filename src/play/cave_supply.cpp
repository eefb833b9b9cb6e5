#include "play/cave_supply.hpp"

#include <algorithm>
#include <utility>

#include "solver/solver.hpp"

namespace rockfall::play {
namespace {

constexpr std::size_t most_caves = 12;

}  // namespace

bool CaveSupply::prepare(CaveId id, solver::Nodes slice) {
  Entry& entry = entry_for(id);
  if (entry.ready) {
    return true;
  }
  entry.ready = entry.dealer.run(slice);
  return false;
}

generator::Dealt CaveSupply::take(CaveId id) {
  Entry& entry = entry_for(id);
  while (!entry.ready) {
    entry.ready = entry.dealer.run(solver::default_budget);
  }
  return entry.dealer.dealt();
}

CaveSupply::Entry& CaveSupply::entry_for(CaveId id) {
  const auto found = std::ranges::find(entries_, id, &Entry::id);
  if (found != entries_.end()) {
    std::rotate(found, found + 1, entries_.end());
    return entries_.back();
  }
  if (entries_.size() == most_caves) {
    entries_.erase(entries_.begin());
  }
  entries_.push_back({id, generator::Dealer(id)});
  return entries_.back();
}

}  // namespace rockfall::play
