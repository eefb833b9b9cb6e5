#include "play/plan.hpp"

#include "solver/proof.hpp"

namespace rockfall::play {
namespace {

// Every move of a proof follows a pause. One this long is noticed as a wait.
constexpr Steps shortest_wait = 2 * solver::proof_gap;

}  // namespace

Command Plan::take() {
  const Command command = due();
  const bool moves = command.direction != Direction::none;
  stood_ = moves ? 0 : stood_ + 1;
  has_moved_ = has_moved_ || moves;
  next_ += finished() ? 0 : 1;
  return command;
}

std::vector<HintedMove> Plan::ahead(Point miner, std::size_t count) const {
  std::vector<HintedMove> hinted;
  Steps stood = stood_;
  for (std::size_t step = next_; step < moves_.size() && hinted.size() < count; ++step) {
    const Direction direction = moves_[step].direction;
    if (direction == Direction::none) {
      ++stood;
      continue;
    }
    hinted.push_back({miner, direction, stood >= shortest_wait && step > next_});
    miner = miner + offset(direction);
    stood = 0;
  }
  return hinted;
}

}  // namespace rockfall::play
