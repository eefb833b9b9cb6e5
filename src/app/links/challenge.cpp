#include "app/links/challenge.hpp"

#include <utility>

#include "format/text.hpp"

namespace rockfall::app {
namespace {

// To a hundredth, since one step can decide a race.
std::string seconds_of(Duration time) {
  constexpr std::int64_t hundred = 100;
  const std::int64_t hundredths = time.thirds / milliseconds(10).thirds;
  return format::with_commas(hundredths / hundred) + "." +
         std::to_string(hundred + (hundredths % hundred)).substr(1) + " seconds";
}

}  // namespace

Challenge::Challenge(play::Recording recording)
    : recording_(std::move(recording)), tape_(recording_.cave, recording_.moves) {}

void Challenge::work() {
  const Steps before = tape_.length();
  tape_.read_ahead();
  if (tape_.length() == before) {
    tape_.seek(before);
    known_ = true;
  }
}

std::string Challenge::result() const {
  const Status end = status();
  std::string text = end.outcome == Outcome::playing ? "Stopped" : "Lost";
  if (end.outcome == Outcome::won) {
    text = "Won";
  }
  return text + " with " + format::counted(end.score, "point") + " in " + seconds_of(time()) +
         (recording().assisted ? ", with help." : ".");
}

int compare_results(const Status& first, const Status& second) {
  if ((first.outcome == Outcome::won) != (second.outcome == Outcome::won)) {
    return first.outcome == Outcome::won ? 1 : -1;
  }
  return first.score != second.score ? first.score - second.score : second.steps - first.steps;
}

}  // namespace rockfall::app
