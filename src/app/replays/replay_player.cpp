#include "app/replays/replay_player.hpp"

#include <algorithm>
#include <utility>

#include "format/text.hpp"

namespace rockfall::app {
namespace {

using input::Action;

constexpr Duration second = milliseconds(1000);
constexpr Duration usual_skip = milliseconds(2000);
constexpr Steps most_skips = 40;  // To cross a long replay.

std::string speed_name(int speed) {
  if (speed < format::full_speed) {
    return speed == slowest_replay ? "0.25×" : "0.5×";
  }
  return std::to_string(speed / format::full_speed) + "×";
}

// Such as "1:05".
std::string minutes_of(Duration time) {
  constexpr int minute = 60;
  const std::int64_t seconds = time.thirds / second.thirds;
  const std::string rest = std::to_string(seconds % minute);
  return std::to_string(seconds / minute) + (rest.size() == 1 ? ":0" : ":") + rest;
}

}  // namespace

ReplayPlayer::ReplayPlayer(play::Recording recording, art::Scene& scene, sound::Director& director)
    : recording_(std::move(recording)),
      tape_(recording_.cave, recording_.moves),
      scene_(scene),
      director_(director) {
  tape_.read_ahead();
  seek(0);
}

void ReplayPlayer::press(input::Source source, Action action) {
  if (action == Action::give_up || (action == Action::start && tape_.at_end())) {
    seek(0);
    held_ = false;
  } else if (action == Action::start) {
    held_ = !held_;
  } else if (action == Action::up || action == Action::down) {
    speed_ =
        std::clamp(action == Action::up ? speed_ * 2 : speed_ / 2, slowest_replay, fastest_replay);
  } else if (action == Action::left || action == Action::right || action == Action::rewind) {
    const Direction way = action == Action::right ? Direction::right : Direction::left;
    repeat_.press(source, way, {});
    skip(way);
  }
}

void ReplayPlayer::release(input::Source source) {
  repeat_.release(source);
  if (dragged_by(source)) {
    dragger_.reset();
  }
}

void ReplayPlayer::release_all() {
  repeat_.stop();
  dragger_.reset();
}

void ReplayPlayer::drag(input::Source source, float share) {
  constexpr float half = 0.5F;
  dragger_ = source;
  seek(static_cast<Steps>((share * static_cast<float>(tape_.length())) + half));
}

void ReplayPlayer::advance(Duration elapsed) {
  tape_.read_ahead();
  if (repeat_.held()) {
    const Direction way = repeat_.advance({elapsed.thirds * format::full_speed / speed_});
    if (way != Direction::none) {
      skip(way);
    }
  } else if (running() && !dragger_) {
    pacer_.add(elapsed);
    while (running() && pacer_.step_due(false)) {
      Events events;
      pacer_.spend(std::max(tape_.advance(events), step_length));
      const View view = tape_.game().view();
      scene_.show(view, events);
      director_.hear(events, view);
    }
  }
}

art::Timeline ReplayPlayer::timeline() const {
  return {.share = static_cast<float>(tape_.position()) /
                   static_cast<float>(std::max(tape_.length(), 1)),
          .running = running(),
          .time = minutes_of(tape_.moment_at(tape_.position()).time) + " / " +
                  minutes_of(tape_.moment_at(tape_.length()).time),
          .speed = speed_name(speed_)};
}

Prompt ReplayPlayer::prompt() const {
  if (!tape_.at_end() || dragger_) {
    return {};
  }
  const Status status = tape_.game().status();
  return {{.tone = status.outcome == Outcome::won ? art::Banner::good : art::Banner::plain,
           .title = result_of(status.outcome, status.score),
           .actions = {"Watch again", "Done"}},
          {Action::start, Action::show_me}};
}

// A replay that is held goes by ticks, so that each fall can be studied.
void ReplayPlayer::skip(Direction way) {
  const Duration step = std::max(tape_.game().handling().step, step_length);
  const Duration span = held_ ? tape_.game().view().tick : usual_skip;
  const Steps least = held_ ? 1 : std::max(1, tape_.length() / most_skips);
  const Steps steps = std::max(static_cast<Steps>(span.thirds / step.thirds), least);
  seek(tape_.position() + (offset(way).x * steps));
}

void ReplayPlayer::seek(Steps step) {
  tape_.seek(std::min(step, tape_.length()));
  pacer_ = {};
  scene_.start(tape_.game().view(), recording_.number);
}

std::string result_of(Outcome outcome, int score) {
  return (outcome == Outcome::won ? "Won, with " : "Not won, with ") +
         format::counted(score, "point");
}

}  // namespace rockfall::app
