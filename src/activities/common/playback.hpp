// A timeline played on the screen in real time.
#pragma once

#include "activities/common/pacer.hpp"
#include "activities/common/presentation.hpp"
#include "play/timeline.hpp"

namespace rockfall::app {

class Playback {
 public:
  enum class Sound : std::uint8_t { off, on };

  // `number` chooses the colours.
  Playback(AnyCave cave, Moves moves, CaveNumber number, Presentation& presentation);

  void advance(Duration elapsed, Sound sound);
  // Jumps to a step that has been read, and takes over the scene.
  void seek(Steps step);

  // The moves have run out, and their end has been on show for a moment.
  [[nodiscard]] bool finished() const;
  [[nodiscard]] const play::Timeline& timeline() const { return timeline_; }
  play::Timeline& timeline() { return timeline_; }

 private:
  play::Timeline timeline_;
  CaveNumber number_;
  Presentation& presentation_;
  Pacer pacer_;
  Duration since_end_;
};

}  // namespace rockfall::app
