#include "play/tally.hpp"

#include <utility>

#include "cave/mode.hpp"
#include "format/text.hpp"

namespace rockfall::play {
namespace {

// To a hundredth, since one step can decide a race.
std::string seconds_of(Duration time) {
  constexpr std::int64_t hundred = 100;
  const std::int64_t hundredths = time.thirds / milliseconds(10).thirds;
  return format::with_commas(hundredths / hundred) + "." +
         std::to_string(hundred + (hundredths % hundred)).substr(1) + " seconds";
}

// `played` is a timeline or an attempt, whose playhead is at `length`.
template <typename Played>
Tally tally_at_end(const Played& played, Steps length, bool assisted) {
  const Status status = played.game().status();
  Tally tally{status.outcome, status.score, status.steps, played.moment_at(length).time};
  tally.assisted = assisted;
  tally.diamonds = status.diamonds;
  if (puzzle_number_of(played.cave())) {
    tally.moves = 0;
    for (Steps step = 1; step <= length; ++step) {
      *tally.moves += played.moment_at(step).walked ? 1 : 0;
    }
  }
  return tally;
}

}  // namespace

Tally tally_of(const Run& run) {
  return tally_at_end(run.attempt(), run.attempt().steps(), run.assisted());
}

Tally tally_of(const Recording& recording, const Timeline& played) {
  return tally_at_end(played, played.position(), recording.assisted);
}

int compare(const Tally& first, const Tally& second) {
  if ((first.outcome == Outcome::won) != (second.outcome == Outcome::won)) {
    return first.outcome == Outcome::won ? 1 : -1;
  }
  if (first.moves && second.moves) {
    return *second.moves - *first.moves;
  }
  return first.score != second.score ? first.score - second.score : second.steps - first.steps;
}

std::string in_words(const Tally& tally) {
  std::string text = tally.outcome == Outcome::playing ? "Stopped" : "Lost";
  if (tally.outcome == Outcome::won) {
    text = tally.moves ? "Solved" : "Won";
  }
  text += tally.moves
              ? " in " + format::counted(*tally.moves, "move")
              : " with " + format::counted(tally.score, "point") + " in " + seconds_of(tally.time);
  return text + (tally.assisted ? ", with help." : ".");
}

std::string in_brief(const Tally& tally) {
  const bool won = tally.outcome == Outcome::won;
  if (tally.moves) {
    return (won ? "Solved in " : "Not solved after ") + format::counted(*tally.moves, "move");
  }
  return (won ? "Won, with " : "Not won, with ") + format::counted(tally.score, "point");
}

std::string in_seconds(Duration time) {
  const std::int64_t tenths = units_covering(time, milliseconds(100));
  return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " s";
}

TallyCounter::TallyCounter(Recording recording)
    : recording_(std::move(recording)), timeline_(recording_.cave, recording_.moves) {
  // Enough for any usual run, whose tally is then known from the start.
  constexpr int first_slices = 4;
  for (int slice = 0; slice < first_slices; ++slice) {
    work();
  }
}

void TallyCounter::work() {
  if (!tally_ && timeline_.read_ahead()) {
    timeline_.seek(timeline_.length());
    tally_ = tally_of(recording_, timeline_);
  }
}

}  // namespace rockfall::play
