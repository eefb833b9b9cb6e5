#include "play/tape.hpp"

#include <algorithm>
#include <utility>

namespace rockfall::play {
namespace {

constexpr Steps least_gap = 64;
// A very long recording spaces them out, so that its memory is bounded.
constexpr Steps most_checkpoints = 256;
// Steps times cells.
constexpr int work_a_frame = 1'000'000;

}  // namespace

Tape::Tape(Recording recording)
    : recording_(std::move(recording)),
      gap_(std::max(least_gap, static_cast<Steps>(recording_.moves.size()) / most_checkpoints)),
      game_(recording_.cave),
      ahead_(game_),
      checkpoints_{game_} {
  read_ahead();
}

void Tape::read_ahead() {
  const Steps until = std::min(length() + (work_a_frame / recording_.cave.size().area()),
                               static_cast<Steps>(recording_.moves.size()));
  Events unheard;
  while (length() < until && !ahead_.halted()) {
    unheard.clear();
    times_.push_back(times_.back() + ahead_.advance(recording_.moves[length()], unheard));
    if (length() % gap_ == 0) {
      checkpoints_.push_back(ahead_);
    }
  }
}

Duration Tape::advance(Events& events) {
  return game_.advance(recording_.moves[position_++], events);
}

void Tape::seek(Steps step) {
  step = std::clamp(step, 0, length());
  const Steps checkpoint = step - (step % gap_);
  if (position_ > step || position_ < checkpoint) {
    game_ = checkpoints_[step / gap_];
    position_ = checkpoint;
  }
  for (Events unheard; position_ < step; unheard.clear()) {
    advance(unheard);
  }
}

}  // namespace rockfall::play
