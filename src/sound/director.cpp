#include "sound/director.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sound/effects.hpp"
#include "sound/signal.hpp"

namespace rockfall::sound {
namespace {

// These are the shares of full scale that effects and music may use at full volume. What is left is
// for a browser's resampler, which may overshoot.
constexpr float effects_limit = 0.72F;
constexpr float music_limit = 0.26F;

constexpr int higher_warning_seconds = 3;

// The ear hears ratios, so the low end of a slider needs finer steps.
float gain_of(int volume) {
  const float fraction = static_cast<float>(std::clamp(volume, 0, 100)) / 100;
  return fraction * std::sqrt(fraction);
}

float loudness_at(Point from_miner) {
  constexpr float half_as_loud = 9;  // Cells.
  return half_as_loud / (half_as_loud + static_cast<float>(distance(from_miner, {})));
}

// A sound is never all in one ear, which is tiring on headphones.
float pan_at(Point from_miner) {
  constexpr float pan_per_cell = 0.07F;
  constexpr float widest = 0.7F;
  return std::clamp(static_cast<float>(from_miner.x) * pan_per_cell, -widest, widest);
}

float vary(Random& random, int percent) {
  return static_cast<float>(random.between(100 - percent, 100 + percent)) / 100;
}

}  // namespace

void Director::hear(std::span<const Event> events, const View& view) {
  const Status& status = view.status;
  for (const Event& event : events) {
    const std::optional<Clip> clip = clip_for(event);
    if (clip == Clip::clock) {
      warn(status.seconds_left);
    } else if (clip == Clip::time_out) {
      play(Clip::time_out);
    } else if (clip) {
      request(*clip, event.at - status.miner, semitones_for(*clip));
    }
  }
}

void Director::play(Clip clip) {
  request(clip, {}, 0);
}

void Director::advance(Duration elapsed) {
  const float seconds = std::max(elapsed.seconds(), 0.0F);
  music_.advance(seconds);
  effects_room_.advance(seconds);
  music_room_.advance(seconds);
  diamond_run_left_ = std::max(diamond_run_left_ - seconds, 0.0F);
  for (float& gap_left : gaps_left_) {
    gap_left = std::max(gap_left - seconds, 0.0F);
  }
}

std::vector<Cue> Director::take_cues() {
  std::vector<Cue> cues;
  take_effects(cues);
  take_music(cues);
  return cues;
}

void Director::warn(int seconds_left) {
  if (seconds_left > 0 && seconds_left <= warning_seconds) {
    constexpr int fourth = 5;
    request(Clip::clock, {}, seconds_left <= higher_warning_seconds ? fourth : 0);
  }
}

void Director::request(Clip clip, Point from_miner, int semitones) {
  Request& merged = requests_[static_cast<std::size_t>(clip)];
  const float loudness = loudness_at(from_miner);
  merged.loudest = std::max(merged.loudest, loudness);
  merged.total += loudness;
  merged.pan_total += loudness * pan_at(from_miner);
  merged.semitones = semitones;
}

int Director::semitones_for(Clip clip) {
  if (clip == Clip::diamond_landing) {
    // The clip is the scale's fifth, and these are its neighbours.
    static constexpr std::array neighbours{-5, -3, 0, 2};
    return neighbours[random_.below(neighbours.size())];
  }
  return clip == Clip::collect ? next_diamond_note() : 0;
}

// A run of diamonds climbs the scale, then circles its top notes rather than turning shrill.
int Director::next_diamond_note() {
  constexpr float longest_gap = 1.5F;  // Seconds.
  constexpr int top_degree = 8;
  constexpr int circle = 4;
  if (diamond_run_left_ <= 0) {
    diamond_run_ = 0;
  } else if (++diamond_run_ > top_degree) {
    diamond_run_ -= circle;
  }
  diamond_run_left_ = longest_gap;
  return pentatonic(diamond_run_);
}

Cue Director::cue_for(Clip clip, const Request& request) {
  // A crowd is louder than its loudest member, but never by more than this.
  constexpr float crowd_gain = 1.4F;
  constexpr int pitch_percent = 12;
  constexpr int gain_percent = 15;
  const MixSettings mix = mix_settings_of(clip);
  const float crowd = std::min(std::sqrt(request.total / request.loudest), crowd_gain);
  Cue cue{clip, mix.gain * request.loudest * crowd, request.pan_total / request.total};
  if (mix.tuned) {
    cue.rate = transposed(music_.key() + request.semitones);
  } else {
    cue.rate = vary(random_, pitch_percent);
    cue.gain *= vary(random_, gain_percent);
  }
  return cue;
}

void Director::take_effects(std::vector<Cue>& cues) {
  const float volume = muted() ? 0 : gain_of(volumes_.effects);
  for (std::size_t i = 0; i < clip_count; ++i) {
    if (volume == 0 || requests_[i].total == 0 || gaps_left_[i] > 0) {
      continue;
    }
    Cue cue = cue_for(static_cast<Clip>(i), requests_[i]);
    const MixSettings mix = mix_settings_of(cue.clip);
    cue.gain = volume * effects_room_.book(cue, mix.share * effects_limit);
    if (cue.gain > 0) {
      cues.push_back(cue);
      gaps_left_[i] = mix.least_gap;
    }
  }
  requests_ = {};
}

void Director::take_music(std::vector<Cue>& cues) {
  const float volume = muted() ? 0 : gain_of(volumes_.music);
  std::vector<Cue> notes = music_.take_notes();
  if (std::exchange(sample_wanted_, false)) {
    constexpr float sample_gain = 0.125F;
    notes.push_back({Clip::mallet, sample_gain, 0, transposed(music_.key() - octave)});
  }
  for (Cue note : notes) {
    note.gain = volume * music_room_.book(note, music_limit);
    if (note.gain > 0) {
      cues.push_back(note);
    }
  }
}

}  // namespace rockfall::sound
