// A cave and a list of moves, with a playhead that can be put at any step. Attempts, replays,
// ghosts, demonstrations, the editor's route and films are all timelines.
#pragma once

#include <optional>
#include <vector>

#include "play/game.hpp"

namespace rockfall::play {

// A move is played only when something needs it, so a timeline of any length is made at once.
class Timeline {
 public:
  // What is remembered of every step that has been played.
  struct Moment {
    Duration time;  // Since step 0.
    // The miner's place in the view. There is none before it appears, or after it is blown up.
    std::optional<Point> miner;
    bool walked = false;  // This step's move took the miner somewhere.
  };

  explicit Timeline(AnyCave cave, Moves moves = {});
  // For a caller that already has the cave's game at step 0, which can be slow to build.
  Timeline(AnyCave cave, Game start, Moves moves);

  // Plays the move at the playhead, which must not be at the end. Returns how long the step lasted.
  Duration advance(Events& events);
  // Adds a move to the end, where the playhead must be, and plays it.
  Duration record(Command command, Events& events);
  // Puts the playhead at the nearest step that there is.
  void seek(Steps step);
  // Forgets every move after this step, which must have been played, and puts the playhead there.
  void rewind_to(Steps step);

  // These two play further without moving the playhead. `read_ahead` does no more than suits one
  // display frame, and returns whether the whole timeline has now been played.
  bool read_ahead();
  void read_to(Steps step);

  [[nodiscard]] const AnyCave& cave() const { return cave_; }
  [[nodiscard]] const Moves& moves() const { return moves_; }
  // The game at the playhead.
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] Steps position() const { return position_; }
  // The steps that have been played so far. It grows until the moves or the cave have ended.
  [[nodiscard]] Steps length() const { return static_cast<Steps>(moments_.size()) - 1; }
  [[nodiscard]] bool fully_read() const { return halted_ || length() == std::ssize(moves_); }
  [[nodiscard]] bool at_end() const { return position_ == length() && fully_read(); }

  // For these three, the step must have been played.
  [[nodiscard]] const Moment& moment_at(Steps step) const;
  [[nodiscard]] Game game_at(Steps step) const;
  // All that happens between that step and the playhead.
  [[nodiscard]] Events events_since(Steps step) const;

  // The miner's first cell, and each that it walked to in the steps that have been played.
  [[nodiscard]] std::vector<Point> route() const;

  // Where a ghost of these moves stands after that step. It is nowhere once they are over.
  std::optional<Point> miner_at(Steps step);

 private:
  void remember_start();
  // Plays the first move that has never been played, on a game that stands just before it.
  Duration play_new_step(Game& game, Events& events);
  void keep_checkpoint(const Game& game);

  AnyCave cave_;
  Moves moves_;
  Game game_;
  Steps position_ = 0;
  std::vector<Moment> moments_;  // From step 0.
  bool halted_ = false;          // The cave ended in the last step that was played.
  Steps checkpoint_gap_ = 0;
  std::vector<Game> checkpoints_;  // Evenly spaced, from step 0.
  std::optional<Game> reader_;     // The game that reads ahead. It stands at `length()`.
};

}  // namespace rockfall::play
