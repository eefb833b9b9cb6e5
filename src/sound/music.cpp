#include "sound/music.hpp"

#include <algorithm>
#include <string_view>

#include "cave/view.hpp"
#include "sound/signal.hpp"

namespace rockfall::sound {

// Semitones above the key note, voiced closely so that one chord melts into the next.
using Chord = std::array<int, 3>;
constexpr int chords_per_mood = 4;

struct Mood {
  std::array<Chord, chords_per_mood> chords{};  // A verse starts on the first.
  float beat_length = 0;                        // Seconds.
  int note_percent = 0;                         // The share of beats that have a note.
  // A bar, with a letter for each beat: the note of the chord that the bass plays, or a dot.
  std::string_view bass = "........";
  float level = 1;  // A busy mood is played softly, so that its notes fit in the headroom.
  Clip voice = Clip::mallet;
  int octaves_up = 0;  // Of the melody.

  [[nodiscard]] int beats() const { return static_cast<int>(bass.size()); }
};

namespace {

// Notes are handed over this many seconds early, so that a late frame does not delay them.
constexpr float lookahead = 0.15F;
// The music waits for a cave's opening jingle.
constexpr float lead_in = 0.6F;

constexpr Chord tonic{0, 4, 7};
constexpr Chord second_seventh{2, 5, 12};
constexpr Chord third_seventh{-5, 2, 4};
constexpr Chord fourth{0, 5, 9};
constexpr Chord fifth_suspended{-5, 2, 7};
constexpr Chord sixth{-3, 4, 12};

constexpr Mood bright{{tonic, fourth, sixth, fifth_suspended}, 0.52F, 55};
constexpr Mood wistful{{sixth, fourth, tonic, third_seventh}, 0.6F, 45};
constexpr Mood floating{{fourth, tonic, second_seventh, fifth_suspended}, 0.56F, 50};
constexpr Mood deep{{sixth, second_seventh, third_seventh, fifth_suspended}, 0.68F, 40};
constexpr std::array moods{bright, wistful, floating, deep};

constexpr Mood stroll{{tonic, fourth, tonic, fifth_suspended}, 0.3F, 55, "0...2...0...2.1.", 0.65F};
constexpr Mood twinkle{
    {fourth, third_seventh, second_seventh, tonic}, 0.46F, 42, "..........", 1, Clip::music_box, 1};
constexpr Mood waltz{{tonic, second_seventh, fifth_suspended, sixth},
                     0.36F,
                     60,
                     "012012012012",
                     0.48F,
                     Clip::music_box};
constexpr Mood ooze{
    {second_seventh, sixth, third_seventh, fourth}, 0.84F, 45, "0......", 1, Clip::mallet, -1};
constexpr Mood smoulder{{sixth, third_seventh, sixth, second_seventh},
                        0.24F,
                        40,
                        "0..0..1.0..0..2.",
                        0.65F,
                        Clip::pluck};
constexpr Mood heartbeat{
    {sixth, fourth, tonic, fifth_suspended}, 0.33F, 26, "00..00..00..00..", 0.7F, Clip::music_box};
// In seven time, over a bass that walks down the chord and back up.
constexpr Mood tumble{{third_seventh, fourth, second_seventh, tonic},
                      0.29F,
                      45,
                      "2.1.0..0.1.2..",
                      0.62F,
                      Clip::pluck,
                      1};
constexpr std::array<Mood, world_count> world_moods{stroll,   twinkle,   waltz, ooze,
                                                    smoulder, heartbeat, tumble};

// Seven keys and four moods: a pairing comes back after 28 caves.
constexpr std::array keys{2, 0, -2, 3, 1, -1, -3};

constexpr int lowest_degree = 3;
constexpr int highest_degree = 9;
constexpr int transposition = -2 * octave;  // From the clips' pitch to middle C.
constexpr float pad_gain = 0.065F;
constexpr float melody_gain = 0.125F;
constexpr float bass_gain = 0.07F;

}  // namespace

void Music::set_cave(std::optional<CaveNumber> number, int world) {
  if (!number) {
    number_.reset();
    return;
  }
  // The index is unsigned, so that a number of 0 or less wraps round like any other.
  const unsigned index = static_cast<unsigned>(*number) - 1U;
  const Mood* mood = world > 0 ? &world_moods[world - 1] : &moods[index % moods.size()];
  if (number == number_ && mood == mood_) {
    return;
  }
  number_ = number;
  mood_ = mood;
  key_ = keys[index % keys.size()];
  until_beat_ = lead_in;
  beat_ = 0;
  chord_ = 0;
  begin_verse();
}

void Music::advance(float seconds) {
  // After a stall the next beat is late, rather than the missed ones coming in a burst.
  until_beat_ = std::max(until_beat_ - seconds, 0.0F);
}

std::vector<Cue> Music::take_notes() {
  std::vector<Cue> notes;
  if (!number_ || until_beat_ > lookahead) {
    return notes;
  }
  if (beat_ == 0) {
    play_chord(notes);
  }
  play_bass(notes);
  play_melody(notes);
  for (Cue& note : notes) {
    note.gain *= mood_->level;
  }
  until_beat_ += mood_->beat_length;
  if (++beat_ == mood_->beats()) {
    next_bar();
  }
  return notes;
}

// A verse is a new motif, repeated with changes for some bars, and then a bar of chord alone.
void Music::begin_verse() {
  constexpr int fewest_bars = 3;
  constexpr int most_bars = 6;
  bars_left_ = random_.between(fewest_bars, most_bars);
  for (int beat = 0; beat < mood_->beats(); ++beat) {
    motif_[beat] = next_degree();
  }
}

void Music::next_bar() {
  beat_ = 0;
  chord_ = (chord_ + random_.between(1, chords_per_mood - 1)) % chords_per_mood;
  if (bars_left_-- == 0) {
    chord_ = 0;
    begin_verse();
  }
  const int changed_beat = random_.below(mood_->beats());
  motif_[changed_beat] = next_degree();
}

// The melody wanders in small steps, and turns round at the ends of its range.
int Music::next_degree() {
  if (!random_.percent(mood_->note_percent)) {
    return rest;
  }
  const int stride = random_.between(1, 2);
  const bool must_rise = degree_ - stride < lowest_degree;
  const bool may_rise = degree_ + stride <= highest_degree;
  degree_ += must_rise || (may_rise && random_.below(2) == 0) ? stride : -stride;
  return degree_;
}

void Music::play_chord(std::vector<Cue>& notes) const {
  constexpr float spread = 0.35F;
  float pan = -spread;
  for (const int semitones : mood_->chords[chord_]) {
    const float rate = transposed(key_ + semitones + transposition);
    notes.push_back({Clip::pad, pad_gain, pan, rate, until_beat_});
    pan += spread;
  }
}

void Music::play_bass(std::vector<Cue>& notes) const {
  if (const char letter = mood_->bass[beat_]; letter != '.') {
    const int semitones = mood_->chords[chord_][letter - '0'] - octave;
    notes.push_back(
        {Clip::pluck, bass_gain, 0, transposed(key_ + semitones + transposition), until_beat_});
  }
}

void Music::play_melody(std::vector<Cue>& notes) {
  constexpr int softest_percent = 60;
  constexpr float echo_level = 0.3F;
  constexpr float echo_beats = 0.75F;
  constexpr float pan = 0.2F;
  if (bars_left_ == 0 || motif_[beat_] == rest) {
    return;
  }
  const float gain = melody_gain * static_cast<float>(random_.between(softest_percent, 100)) / 100;
  const float rate =
      transposed(key_ + pentatonic(motif_[beat_]) + (mood_->octaves_up * octave) + transposition);
  const float echo_delay = echo_beats * mood_->beat_length;
  notes.push_back({mood_->voice, gain, -pan, rate, until_beat_});
  // An echo comes from the other side.
  notes.push_back({mood_->voice, gain * echo_level, 2 * pan, rate, until_beat_ + echo_delay});
}

}  // namespace rockfall::sound
