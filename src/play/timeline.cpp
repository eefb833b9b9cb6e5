#include "play/timeline.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/assert.hpp"

namespace rockfall::play {
namespace {

// A checkpoint is a copy of the game. Going back to any step plays on from the checkpoint before
// it.
constexpr Steps first_checkpoint_gap = 64;
// A very long timeline spaces its checkpoints out, so that its memory is bounded.
constexpr std::size_t most_checkpoints = 256;
// How much `read_ahead` plays at a time, in steps multiplied by the cells of the cave.
constexpr int reading_in_a_frame = 1'000'000;

Timeline::Moment moment_of(const Game& game, Duration time, std::span<const Event> events) {
  const Status status = game.status();
  const bool absent = status.miner_gone || game.awaits_miner();
  return {.time = time,
          .miner = absent ? std::nullopt : std::optional(status.miner),
          .walked = std::ranges::count(events, EventKind::walked, &Event::kind) > 0};
}

}  // namespace

Timeline::Timeline(AnyCave cave, Moves moves)
    : cave_(std::move(cave)), moves_(std::move(moves)), game_(cave_) {
  remember_start();
}

Timeline::Timeline(AnyCave cave, Game start, Moves moves)
    : cave_(std::move(cave)), moves_(std::move(moves)), game_(std::move(start)) {
  ROCKFALL_ASSERT(game_.status().steps == 0);
  remember_start();
}

void Timeline::remember_start() {
  moments_.push_back(moment_of(game_, {}, {}));
  halted_ = game_.halted();
  checkpoint_gap_ = first_checkpoint_gap;
  checkpoints_.push_back(game_);
}

Duration Timeline::advance(Events& events) {
  ROCKFALL_ASSERT(!at_end());
  if (position_ < length()) {
    return game_.advance(moves_[position_++], events);
  }
  reader_.reset();
  ++position_;
  return play_new_step(game_, events);
}

Duration Timeline::record(Command command, Events& events) {
  ROCKFALL_ASSERT(position_ == std::ssize(moves_));
  moves_.push_back(command);
  return advance(events);
}

void Timeline::seek(Steps step) {
  step = std::max(step, 0);
  const Steps played = std::min(step, length());
  const Steps checkpoint = played - (played % checkpoint_gap_);
  if (position_ > step || position_ < checkpoint) {
    game_ = checkpoints_[checkpoint / checkpoint_gap_];
    position_ = checkpoint;
  }
  for (Events unheard; position_ < step && !at_end(); unheard.clear()) {
    advance(unheard);
  }
}

void Timeline::rewind_to(Steps step) {
  ROCKFALL_ASSERT(step >= 0 && step <= length());
  seek(step);
  moves_.resize(step);
  moments_.resize(step + 1);
  checkpoints_.erase(checkpoints_.begin() + (step / checkpoint_gap_) + 1, checkpoints_.end());
  halted_ = game_.halted();
  reader_.reset();
}

bool Timeline::read_ahead() {
  read_to(length() + std::max(reading_in_a_frame / cave_.size().area(), 1));
  return fully_read();
}

void Timeline::read_to(Steps step) {
  for (Events unheard; length() < step && !fully_read(); unheard.clear()) {
    if (!reader_) {
      reader_ = game_at(length());
    }
    play_new_step(*reader_, unheard);
  }
}

const Timeline::Moment& Timeline::moment_at(Steps step) const {
  ROCKFALL_ASSERT(step >= 0 && step <= length());
  return moments_[step];
}

Game Timeline::game_at(Steps step) const {
  ROCKFALL_ASSERT(step >= 0 && step <= length());
  Game game = checkpoints_[step / checkpoint_gap_];
  Events unheard;
  for (Steps done = step - (step % checkpoint_gap_); done < step; ++done) {
    unheard.clear();
    game.advance(moves_[done], unheard);
  }
  return game;
}

Events Timeline::events_since(Steps step) const {
  Game game = game_at(step);
  Events events;
  for (Steps done = step; done < position_; ++done) {
    game.advance(moves_[done], events);
  }
  return events;
}

std::vector<Point> Timeline::route() const {
  std::vector<Point> cells;
  for (const Moment& moment : moments_) {
    if (moment.miner && (moment.walked || cells.empty())) {
      cells.push_back(*moment.miner);
    }
  }
  return cells;
}

std::optional<Point> Timeline::miner_at(Steps step) {
  read_to(step);
  return step <= length() ? moment_at(step).miner : std::nullopt;
}

Duration Timeline::play_new_step(Game& game, Events& events) {
  const std::size_t earlier = events.size();
  const Duration lasted = game.advance(moves_[length()], events);
  moments_.push_back(
      moment_of(game, moments_.back().time + lasted, std::span(events).subspan(earlier)));
  halted_ = game.halted();
  if (length() % checkpoint_gap_ == 0) {
    keep_checkpoint(game);
  }
  return lasted;
}

void Timeline::keep_checkpoint(const Game& game) {
  checkpoints_.push_back(game);
  if (checkpoints_.size() <= most_checkpoints) {
    return;
  }
  // Every other one is dropped.
  const std::size_t kept = (most_checkpoints / 2) + 1;
  for (std::size_t i = 1; i < kept; ++i) {
    checkpoints_[i] = std::move(checkpoints_[2 * i]);
  }
  checkpoints_.erase(checkpoints_.begin() + kept, checkpoints_.end());
  checkpoint_gap_ *= 2;
}

}  // namespace rockfall::play
