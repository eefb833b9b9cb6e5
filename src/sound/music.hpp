// Composes endless quiet music: slow chords on a pad, phrases above them, and perhaps a bass.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "cave/mode.hpp"
#include "sound/cue.hpp"

namespace rockfall::sound {

struct Mood;

class Music {
 public:
  // See `Director::set_music`. Asking again for the same cave changes nothing.
  void set_cave(std::optional<CaveNumber> number, int world);

  // The key, in semitones from C. It is kept when the music stops, so that a closing jingle is in
  // tune.
  [[nodiscard]] int key() const { return key_; }

  void advance(float seconds);

  // The notes that start soon and have not been taken yet.
  std::vector<Cue> take_notes();

 private:
  static constexpr int most_beats = 16;  // In a bar.
  static constexpr int rest = -1;

  void begin_verse();
  void next_bar();
  int next_degree();
  void play_chord(std::vector<Cue>& notes) const;
  void play_bass(std::vector<Cue>& notes) const;
  void play_melody(std::vector<Cue>& notes);

  std::optional<CaveNumber> number_;
  int key_ = 0;
  const Mood* mood_ = nullptr;  // Set while there is a number.
  Random random_{1};
  float until_beat_ = 0;  // Seconds.
  int beat_ = 0;          // Within the bar.
  int chord_ = 0;
  int bars_left_ = 0;                    // In the verse.
  int degree_ = 5;                       // The last one composed.
  std::array<int, most_beats> motif_{};  // A degree of the scale, or a rest, for each beat.
};

}  // namespace rockfall::sound
