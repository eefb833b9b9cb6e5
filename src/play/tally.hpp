// How an attempt came out, in the terms by which it is ranked and told.
#pragma once

#include <optional>
#include <string>

#include "play/recording.hpp"
#include "play/timeline.hpp"

namespace rockfall::play {

struct Tally {
  Outcome outcome = Outcome::playing;
  int score = 0;
  Steps steps = 0;
  Duration time;
  std::optional<int> moves;  // Only in a puzzle, which is ranked by nothing else.
  bool assisted = false;
  int diamonds = 0;
};

// Of the run's present attempt.
Tally tally_of(const Run& run);
// Of a recording, as far as a timeline of it has played.
Tally tally_of(const Recording& recording, const Timeline& played);
// Above 0 if the first is better, and 0 for a dead heat. A win counts first. Then a puzzle goes by
// fewer moves, and any other cave by more points and then by fewer steps.
int compare(const Tally& first, const Tally& second);
// Such as "Won with 312 points in 12.40 seconds."
std::string in_words(const Tally& tally);
// Such as "Won, with 1,200 points".
std::string in_brief(const Tally& tally);
// Such as "12.4 s". It rounds up, so that a time that misses a goal never looks as if it met it.
std::string in_seconds(Duration time);

// Finds out how a recording ends by replaying it, since what a file or a link says may be untrue.
class TallyCounter {
 public:
  explicit TallyCounter(Recording recording);

  // Replays for one display frame, unless the tally is known.
  void work();

  [[nodiscard]] const Recording& recording() const { return recording_; }
  // Once the tally is known, its playhead is at the end.
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] const std::optional<Tally>& tally() const { return tally_; }

 private:
  Recording recording_;
  Timeline timeline_;
  std::optional<Tally> tally_;
};

}  // namespace rockfall::play
