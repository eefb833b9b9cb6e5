#include "play/cave_supply.hpp"

#include <algorithm>
#include <utility>

#include "play/recording.hpp"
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

bool CaveSupply::prepare_goals(CaveId id, solver::Nodes slice) {
  if (!prepare(id, slice)) {
    return false;
  }
  Entry& entry = entry_for(id);
  if (entry.goals) {
    return true;
  }
  if (!entry.goal_finder) {
    entry.goal_finder.emplace(id.mode, entry.dealer.dealt());
  }
  if (entry.goal_finder->run(slice)) {
    entry.goals = entry.goal_finder->goals();
    entry.goal_finder.reset();
  }
  return false;
}

Goals CaveSupply::take_goals(CaveId id) {
  while (!prepare_goals(id, solver::default_budget)) {
  }
  return known_goals(id).value_or(Goals{});
}

std::optional<Goals> CaveSupply::known_goals(CaveId id) const {
  const auto found = std::ranges::find(entries_, id, &Entry::id);
  return found != entries_.end() ? found->goals : std::nullopt;
}

Moves CaveSupply::proof_of_puzzle(const AnyCave& cave) {
  const std::optional<CaveNumber> number = puzzle_number_of(cave);
  if (!number) {
    return {};
  }
  generator::Dealt dealt = take({Mode::puzzle, *number});
  return AnyCave(dealt.cave) == cave ? std::move(dealt.proof) : Moves();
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
