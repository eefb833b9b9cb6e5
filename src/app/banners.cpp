#include "app/banners.hpp"

namespace rockfall::app {
namespace {

using Tone = art::Banner::Tone;

std::string counted(int count, const char* one, const char* many) {
  return std::to_string(count) + " " + (count == 1 ? one : many);
}

const char* cause_of(const Status& status) {
  if (status.outcome == Outcome::timeout) {
    return "Out of time";
  }
  switch (status.killer.thing) {
    case Thing::boulder:
      return "Crushed by a falling boulder";
    case Thing::diamond:
      return "Crushed by a falling diamond";
    case Thing::firefly:
      return "Caught by a firefly";
    default:
      return "You gave up";
  }
}

}  // namespace

art::Banner waiting_banner(const play::Run& run, bool touch) {
  const Cave& cave = run.attempt().cave();
  return {.title = "Collect " + counted(cave.quota, "diamond", "diamonds"),
          .text = touch ? "Then find the exit. Move to start."
                        : "Then find the exit. Press an arrow key to start."};
}

art::Banner ending_banner(const play::Run& run) {
  const Status status = run.attempt().game().status();
  if (status.outcome == Outcome::won) {
    return {.tone = Tone::good,
            .title = "Cave cleared!",
            .text = "Time bonus +" + std::to_string(status.time_bonus),
            .actions = {"Next cave"}};
  }
  return {.tone = Tone::bad,
          .title = cause_of(status),
          .text = run.over() ? "No lives left" : counted(run.lives(), "life left", "lives left"),
          .actions = {run.over() ? "Continue" : "Try again"}};
}

}  // namespace rockfall::app
