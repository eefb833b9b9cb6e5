// Watches a game for the moment at which it can no longer be won.
#pragma once

#include <memory>

#include "play/game.hpp"

namespace rockfall::play {

class LossDetector {
 public:
  // Call this for a new cave, or after a jump in time.
  void start(const Game& game);
  // Call this after each step. True if it had to test the position.
  bool see(const Game& game, const Events& events);
  // Spends spare time on the traps that the quick test misses. False if there was none to seek.
  bool search(const Game& game, Effort slice);
  // Accepts the result of a longer search of the present position.
  void learn(solver::Loss loss);

  [[nodiscard]] solver::Loss loss() const;

 private:
  solver::Loss quick_loss_ = solver::Loss::none;
  solver::Loss searched_loss_ = solver::Loss::none;
  bool search_due_ = false;
  std::unique_ptr<Search> search_;
};

}  // namespace rockfall::play
