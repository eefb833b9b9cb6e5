#include "play/run.hpp"

#include <utility>

namespace rockfall::play {

Run::Run(Stage first, Terms terms)
    : terms_(terms),
      number_(first.number),
      proof_(std::move(first.proof)),
      attempt_(std::move(first.cave)),
      lives_(terms.lives) {}

void Run::retry() {
  if (attempt_.moves().empty() || attempt_.outcome() == Outcome::won) {
    return;
  }
  Events unheard;
  attempt_.advance({.give_up = true}, unheard);
  if (!over()) {
    begin(attempt_.cave());
  }
}

void Run::enter(Stage next) {
  number_ = next.number;
  proof_ = std::move(next.proof);
  begin(std::move(next.cave));
}

void Run::restore(const Standing& standing) {
  lives_ = standing.lives;
  score_ = standing.score;
  score_before_help_ = standing.score_before_help;
}

void Run::mark_assisted() {
  if (!terms_.help_is_free) {
    score_before_help_ = unassisted_score();
  }
}

bool Run::under_way() const {
  return !attempt_.moves().empty() && attempt_.outcome() == Outcome::playing;
}

std::optional<int> Run::lives() const {
  return lives_ && attempt_.failed() ? *lives_ - 1 : lives_;
}

int Run::score() const {
  return score_ + attempt_.game().status().score;
}

void Run::begin(AnyCave cave) {
  lives_ = lives();
  score_ = score();
  attempt_ = Attempt(std::move(cave));
}

}  // namespace rockfall::play
