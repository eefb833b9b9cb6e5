#include "play/run.hpp"

#include <algorithm>
#include <utility>

#include "cave/limits.hpp"

namespace rockfall::play {

std::uint32_t seed_after(std::uint32_t seed) {
  constexpr std::uint32_t odd_stride = 0x9E3779B9;  // Visits every seed before any comes again.
  return seed + odd_stride;
}

Run::Run(NumberedCave first, Terms terms)
    : terms_(terms),
      number_(first.number),
      proof_(std::move(first.proof)),
      attempt_(std::move(first.cave)),
      lives_(terms.lives) {
  give_life_on_entry();
}

void Run::retry() {
  if (attempt_.moves().empty() || done_with_cave()) {
    return;
  }
  if (attempt_.game().handling().gives_up_at_once) {
    Events unheard;
    attempt_.advance({.give_up = true}, unheard);
  }
  // The classic rules take many frames to call a miner dead, and never do if another is left.
  left_ = Left::gave_up;
  if (over() || done_with_cave()) {
    return;
  }
  AnyCave again = attempt_.cave();
  if (terms_.new_seeds) {
    again.set_seed(seed_after(again.seed()));
  }
  begin(std::move(again));
}

void Run::enter(NumberedCave next) {
  if (!lives_) {
    score_before_help_.reset();
  }
  number_ = next.number;
  proof_ = std::move(next.proof);
  begin(std::move(next.cave));
  give_life_on_entry();
}

void Run::rewind_to(Steps step) {
  left_ = Left::no;
  attempt_.rewind_to(step);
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

bool Run::in_intermission() const {
  return attempt_.cave().intermission().has_value();
}

bool Run::done_with_cave() const {
  return left_ == Left::skipped || attempt_.outcome() == Outcome::won ||
         (in_intermission() && failed() && lives_.has_value());
}

std::optional<int> Run::lives() const {
  if (!lives_) {
    return std::nullopt;
  }
  const int every = terms_.bonus_life;
  const int earned = every > 0 ? std::max((score() / every) - (score_ / every), 0) : 0;
  if (const std::optional<Intermission> intermission = attempt_.cave().intermission()) {
    const bool rewarded = attempt_.outcome() == Outcome::won && intermission->life_on_success;
    return with_gain(*lives_, earned + (rewarded ? 1 : 0));
  }
  return with_gain(*lives_, earned) - (failed() ? 1 : 0);
}

int Run::score() const {
  const std::int64_t sum = std::int64_t{score_} + attempt_.game().status().score;
  return static_cast<int>(std::clamp<std::int64_t>(sum, -limits::score, limits::score));
}

void Run::begin(AnyCave cave) {
  lives_ = lives();
  score_ = lives_ ? score() : 0;
  attempt_ = Attempt(std::move(cave));
  left_ = Left::no;
}

void Run::give_life_on_entry() {
  const std::optional<Intermission> intermission = attempt_.cave().intermission();
  if (lives_ && intermission && intermission->life_on_entry) {
    lives_ = with_gain(*lives_, 1);
  }
}

int Run::with_gain(int lives, int gain) const {
  return lives + std::clamp(terms_.most_lives - lives, 0, gain);
}

}  // namespace rockfall::play
