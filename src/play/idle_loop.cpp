#include "play/idle_loop.hpp"

namespace rockfall::play {
namespace {

// A pause of up to five seconds is kept as it was played, so moves that are timed by the step are
// not disturbed. Once two minutes of the clock are gone, pauses are cut as short as can still be
// followed in a replay.
constexpr Steps shortest_pause = steps_per_second / 2;

Steps pause_kept_at(Steps step) {
  return step < 120 * steps_per_second ? 5 * steps_per_second : shortest_pause;
}

}  // namespace

std::optional<Steps> IdleLoop::see(const Attempt& attempt) {
  const Steps now = attempt.steps();
  const bool went_straight_on = now == last_seen_ + 1;
  last_seen_ = now;
  if (!went_straight_on || attempt.outcome() != Outcome::playing || attempt.moment_at(now).walked) {
    patience_ = 0;
    return std::nullopt;
  }
  const View view = attempt.game().view();
  const Steps since = now - marked_;
  if (patience_ == 0) {
    mark(view, shortest_pause);
  } else if (duration_of(since).thirds % view.tick.thirds == 0 && view.tiles == marked_tiles_) {
    repeats_ = true;
    if (since >= pause_kept_at(now)) {
      return last_seen_ = marked_;
    }
  } else if (!repeats_ && since >= patience_) {
    // Rocks were still falling at the mark, or a firefly's round is longer than this.
    mark(view, 2 * patience_);
  }
  return std::nullopt;
}

void IdleLoop::mark(const View& view, Steps patience) {
  marked_tiles_ = view.tiles;
  marked_ = view.status.steps;
  patience_ = patience;
  repeats_ = false;
}

}  // namespace rockfall::play
