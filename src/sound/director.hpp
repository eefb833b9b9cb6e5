// Decides what is heard: turns the game's events into cues, over music, without ever clipping.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "cave/event.hpp"
#include "cave/mode.hpp"
#include "cave/time.hpp"
#include "cave/view.hpp"
#include "sound/cue.hpp"
#include "sound/headroom.hpp"
#include "sound/music.hpp"

namespace rockfall::sound {

// Each volume runs from 0 to 100. What a new player gets is in `format::Settings`.
struct Volumes {
  int effects = 100;
  int music = 100;
  bool muted = false;

  bool operator==(const Volumes&) const = default;
};

class Director {
 public:
  void set_volumes(Volumes volumes) { volumes_ = volumes; }

  // While this holds there are no cues, and the host should stop those it was given before.
  [[nodiscard]] bool muted() const { return volumes_.muted; }

  // Call after each step, with its events and the view that it left.
  void hear(std::span<const Event> events, const View& view);

  // Plays a sound that no event causes: menus, the start of a cave, an extra life, game over.
  void play(Clip clip);

  // The cave's number varies the key, and the mood too unless the cave has a world (see `View`).
  // With no number, the music stops.
  void set_music(std::optional<CaveNumber> number, int world = 0) {
    music_.set_cave(number, world);
  }

  // Plays one note at the music's volume, so that it can be set by ear while the music stands
  // still.
  void sample_music() { sample_wanted_ = true; }

  // Call every frame with the real time that has passed, paused or not.
  void advance(Duration elapsed);

  // Call every frame, after `advance`, and play them all at once.
  std::vector<Cue> take_cues();

 private:
  // Everything that asked for one clip since cues were last taken.
  struct Request {
    float loudest = 0;
    float total = 0;
    float pan_total = 0;  // Weighted by loudness.
    int semitones = 0;
  };

  void request(Clip clip, Point from_miner, int semitones);
  void warn(int seconds_left);
  int semitones_for(Clip clip);
  int next_diamond_note();
  Cue cue_for(Clip clip, const Request& request);
  void take_effects(std::vector<Cue>& cues);
  void take_music(std::vector<Cue>& cues);

  Volumes volumes_;
  Music music_;
  Headroom effects_room_;
  Headroom music_room_;
  Random random_{2};
  std::array<Request, clip_count> requests_{};
  std::array<float, clip_count> gaps_left_{};  // Seconds until each clip may sound again.
  bool sample_wanted_ = false;
  int diamond_run_ = 0;
  float diamond_run_left_ = 0;  // Seconds.
};

}  // namespace rockfall::sound
