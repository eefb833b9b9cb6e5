// Records every clip, and stretches of play, as raw samples for `sox`. See docs/guide/sound.md.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

#include "format/settings.hpp"
#include "generator/generator.hpp"
#include "play/game.hpp"
#include "sound/clips.hpp"
#include "sound/director.hpp"
#include "sound/mixer.hpp"

namespace rockfall::sound {
namespace {

constexpr Steps a_minute = 60 * steps_per_second;

Volumes default_volumes() {
  const format::Settings settings;
  return {.effects = settings.effects_volume, .music = settings.music_volume};
}

// The director and the mixer, joined as a host joins them.
class Studio {
 public:
  explicit Studio(Volumes volumes = default_volumes()) { director.set_volumes(volumes); }

  void record_step() {
    director.advance(step_length);
    for (const Cue& cue : director.take_cues()) {
      mixer_.play(cue);
    }
    std::array<float, 2 * sample_rate / steps_per_second> samples{};
    mixer_.render(samples);
    tape_.insert(tape_.end(), samples.begin(), samples.end());
  }

  // Lets what is sounding ring out first.
  bool save(const std::string& path) {
    director.set_music(std::nullopt);
    record_step();
    while (!mixer_.idle()) {
      record_step();
    }
    std::ofstream file(path + ".f32", std::ios::binary);
    file.write(reinterpret_cast<const char*>(tape_.data()),
               static_cast<std::streamsize>(tape_.size() * sizeof(float)));
    return file.flush().good();
  }

  Director director;

 private:
  Mixer mixer_;
  std::vector<float> tape_;
};

Studio clip_alone(Clip clip) {
  Studio studio;
  studio.director.play(clip);
  return studio;
}

Studio music_alone() {
  Studio studio;
  studio.director.set_music(1);
  for (Steps step = 0; step < a_minute; ++step) {
    studio.record_step();
  }
  return studio;
}

// The proofs of deep Rockfall caves, one after another.
Studio busy_play(Volumes volumes) {
  constexpr CaveNumber first_cave = 30;
  Studio studio(volumes);
  Steps steps = 0;
  for (CaveNumber number = first_cave; steps < a_minute; ++number) {
    const generator::Dealt dealt = generator::generate({Mode::rockfall, number});
    play::Game game(dealt.cave);
    studio.director.set_music(number);
    for (std::size_t move = 0; move < dealt.proof.size() && steps < a_minute; ++move, ++steps) {
      Events events;
      game.advance(dealt.proof[move], events);
      studio.director.hear(events, game.view());
      studio.record_step();
    }
  }
  return studio;
}

bool record_all(const std::string& folder) {
  for (std::size_t clip = 0; clip < clip_count; ++clip) {
    if (!clip_alone(static_cast<Clip>(clip)).save(folder + "/clip-" + std::to_string(clip))) {
      return false;
    }
  }
  return music_alone().save(folder + "/music") &&
         busy_play(default_volumes()).save(folder + "/play") &&
         busy_play({.effects = 100, .music = 100}).save(folder + "/play-loud");
}

// The best of several tries, which leaves out what else the machine was doing.
double milliseconds_to_synthesise(Clip clip) {
  using Clock = std::chrono::steady_clock;
  constexpr int tries = 5;
  Clock::duration best = Clock::duration::max();
  for (int i = 0; i < tries; ++i) {
    const Clock::time_point start = Clock::now();
    synthesise(clip);
    best = std::min(best, Clock::now() - start);
  }
  return std::chrono::duration<double, std::milli>(best).count();
}

void report_slowest_clip() {
  double slowest = 0;
  for (std::size_t clip = 0; clip < clip_count; ++clip) {
    slowest = std::max(slowest, milliseconds_to_synthesise(static_cast<Clip>(clip)));
  }
  std::printf("The slowest clip takes %.1f ms to synthesise.\n", slowest);
}

}  // namespace
}  // namespace rockfall::sound

int main(int count, char** words) {
  if (count != 2) {
    std::fputs("usage: record_sound FOLDER\n", stderr);
    return 2;
  }
  if (!rockfall::sound::record_all(words[1])) {
    std::perror(words[1]);
    return 1;
  }
  rockfall::sound::report_slowest_clip();
  return 0;
}
