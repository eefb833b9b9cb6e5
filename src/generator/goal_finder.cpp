#include "generator/goal_finder.hpp"

#include <limits>
#include <utility>

#include "generator/common/reach.hpp"
#include "generator/frozen_search.hpp"
#include "generator/generator.hpp"
#include "rules/engine.hpp"

namespace rockfall::generator {
namespace {

// Changing either of these changes the goals.
constexpr int most_searches = 5;
constexpr solver::Nodes goal_patience = 1'500;

// The diamonds with which the moves win the cave, or 0 if they do not win.
int diamonds_won(const Cave& cave, const Moves& moves) {
  rules::State state = rules::start(cave);
  Events unheard;
  for (const Command command : moves) {
    unheard.clear();
    rules::advance(state, command, unheard);
  }
  return state.outcome == Outcome::won ? state.diamonds : 0;
}

}  // namespace

Goals goals_of_proof(Mode mode, const Moves& proof) {
  if (mode == Mode::puzzle) {
    return {.par = par_of(proof)};
  }
  return {.seconds = (static_cast<Steps>(proof.size()) + steps_per_second - 1) / steps_per_second};
}

GoalFinder::GoalFinder(Mode mode, Dealt dealt)
    : dealt_(std::move(dealt)), goals_(goals_of_proof(mode, dealt_.proof)) {
  if (mode != Mode::puzzle) {
    goals_.diamonds = diamonds_won(dealt_.cave, dealt_.proof);
    wanted_ = most_ = reach_of(dealt_.cave.cells).diamonds;
    searches_left_ = most_searches;
  }
}

bool GoalFinder::run(solver::Nodes slice) {
  while (!finished() && slice > 0) {
    if (!search_) {
      Cave greedier = dealt_.cave;
      greedier.quota = wanted_;
      search_.emplace(frozen_search(greedier, goal_patience));
    }
    slice -= search_->run(slice);
    if (search_->finished()) {
      take(search_->answer());
      search_.reset();
    }
  }
  return finished();
}

void GoalFinder::take(const solver::Answer& answer) {
  // With the real quota the exit opens sooner, so the moves are played again in the real cave.
  if (const int diamonds = diamonds_won(dealt_.cave, answer.moves); diamonds >= wanted_) {
    goals_.diamonds = diamonds;
    dealt_.proof = answer.moves;
  } else {
    most_ = wanted_ - 1;
  }
  wanted_ = (goals_.diamonds + most_ + 1) / 2;
  --searches_left_;
}

Goals find_goals(Mode mode, Dealt dealt) {
  GoalFinder finder(mode, std::move(dealt));
  finder.run(std::numeric_limits<solver::Nodes>::max());
  return finder.goals();
}

}  // namespace rockfall::generator
