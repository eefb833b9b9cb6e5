#include "activities/common/playback.hpp"

#include <algorithm>
#include <utility>

namespace rockfall::app {

Playback::Playback(AnyCave cave, Moves moves, CaveNumber number, Presentation& presentation)
    : timeline_(std::move(cave), std::move(moves)), number_(number), presentation_(presentation) {
  seek(0);
}

void Playback::advance(Duration elapsed, Sound sound) {
  if (timeline_.at_end()) {
    since_end_ += elapsed;
    return;
  }
  pacer_.add(elapsed);
  while (!timeline_.at_end() && pacer_.step_due()) {
    Events events;
    pacer_.spend(std::max(timeline_.advance(events), step_length));
    if (sound == Sound::on) {
      presentation_.show(timeline_.game().view(), events);
    } else {
      presentation_.scene.show(timeline_.game().view(), events);
    }
  }
}

void Playback::seek(Steps step) {
  timeline_.seek(std::min(step, timeline_.length()));
  pacer_ = {};
  since_end_ = {};
  presentation_.scene.start(timeline_.game().view(), number_);
}

bool Playback::finished() const {
  constexpr Duration last_look = milliseconds(1200);
  return since_end_ >= last_look;
}

}  // namespace rockfall::app
