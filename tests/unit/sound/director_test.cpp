#include "sound/director.hpp"
#include "sound/effects.hpp"

#include <gtest/gtest.h>

#include <set>

#include "sound/listening.hpp"
#include "sound/mixer.hpp"

namespace rockfall::sound {
namespace {

using Cues = std::vector<Cue>;
using enum EventKind;

Cues frame(Director& director, const Events& events = {}, Duration length = step_length) {
  director.hear(events, View{});
  director.advance(length);
  return director.take_cues();
}

Cues heard(const Events& events, Volumes volumes = {}) {
  Director director;
  director.set_volumes(volumes);
  return frame(director, events);
}

// Each note's delay is counted from the start.
Cues music(CaveNumber number, int seconds, Volumes volumes = {},
           Duration frame_length = step_length, int world = 0) {
  Director director;
  director.set_volumes(volumes);
  director.set_music(number, world);
  Cues notes;
  for (Duration now = frame_length; now.seconds() < static_cast<float>(seconds);
       now += frame_length) {
    for (Cue note : frame(director, {}, frame_length)) {
      note.delay += now.seconds();
      notes.push_back(note);
    }
  }
  return notes;
}

Events avalanche() {
  return Events(30, {landed, Thing::boulder});
}

TEST(Director, EachEventMakesItsSound) {
  const std::vector<std::pair<Event, Clip>> expected{
      {{walked, Thing::dirt}, Clip::dig},
      {{walked, Thing::space}, Clip::step},
      {{pushed, Thing::boulder}, Clip::push},
      {{snapped, Thing::dirt}, Clip::snap},
      {{used, Thing::fly_switch}, Clip::lever},
      {{used, Thing::lit_bomb}, Clip::fuse},
      {{used, Thing::key}, Clip::pickup},
      {{grew, Thing::amoeba}, Clip::amoeba},
      {{grew, Thing::acid}, Clip::acid},
      {{grew, Thing::growing_wall}, Clip::wall_growing},
      {{milled, Thing::diamond}, Clip::milling},
      {{seeped, Thing::boulder}, Clip::slime},
      {{hatched, Thing::miner}, Clip::hatching},
      {{landed, Thing::boulder}, Clip::boulder_landing},
      {{landed, Thing::diamond}, Clip::diamond_landing},
      {{collected, Thing::diamond}, Clip::collect},
      {{blast, Thing::firefly}, Clip::explosion},
      {{exit_opened}, Clip::exit_opening},
      {{died, Thing::boulder}, Clip::death},
      {{timed_out}, Clip::time_out},
      {{won}, Clip::win},
  };
  for (const auto& [event, clip] : expected) {
    const Cues cues = heard({event});
    ASSERT_EQ(cues.size(), 1U);
    EXPECT_EQ(cues[0].clip, clip);
    EXPECT_GT(cues[0].gain, 0.05F);
  }
  EXPECT_TRUE(heard({{moved, Thing::boulder}, {blocked, Thing::wall}}).empty());
}

TEST(Director, TheClockSoundsOnlyInTheLastTenSeconds) {
  Director director;
  View view;
  for (int left = 20; left >= 0; --left) {
    view.status.seconds_left = left;
    director.hear(Events{{EventKind::clock}}, view);
    director.advance(milliseconds(1000));
    EXPECT_EQ(director.take_cues().size(), left >= 1 && left <= 10 ? 1U : 0U) << left;
  }
}

TEST(Director, ALandingComesFromItsSideAndFadesWithDistance) {
  const Cue close = heard({{landed, Thing::boulder, {-2, 0}}}).at(0);
  const Cue distant = heard({{landed, Thing::boulder, {20, 0}}}).at(0);
  EXPECT_LT(close.pan, 0);
  EXPECT_GT(distant.pan, 0.5F);
  EXPECT_LT(distant.gain, close.gain / 2);
}

TEST(Director, ThirtyLandingsAreOneLouderThud) {
  const Cues crowd = heard(avalanche());
  ASSERT_EQ(crowd.size(), 1U);
  EXPECT_GT(crowd[0].gain, heard({{landed, Thing::boulder}}).at(0).gain);
}

TEST(Director, DiggingVariesInPitch) {
  Director director;
  std::set<float> rates;
  for (int i = 0; i < 20; ++i) {
    rates.insert(frame(director, {{walked, Thing::dirt}}, milliseconds(115)).at(0).rate);
  }
  EXPECT_GT(rates.size(), 8U);
}

TEST(Director, ARunOfDiamondsClimbsTheScaleInTheMusicsKeyAndAPauseRestartsIt) {
  Director director;
  director.set_music(1);
  director.set_music(std::nullopt);
  const auto collect = [&] {
    const Cue cue = frame(director, {{collected}}, milliseconds(115)).at(0);
    return std::lround(12 * std::log2(cue.rate));
  };
  for (const int semitones : {2, 4, 6, 9, 11, 14}) {
    EXPECT_EQ(collect(), semitones);
  }
  for (int i = 0; i < 50; ++i) {
    EXPECT_LT(collect(), 24);
  }
  director.advance(milliseconds(2000));
  EXPECT_EQ(collect(), 2);
}

TEST(Director, AnAvalancheOverMusicNeverClipsWhateverElseHappens) {
  Director director;
  director.set_volumes({.effects = 100, .music = 100});
  director.set_music(1);
  Mixer mixer;
  Random random(7);
  std::vector<float> samples(2 * sample_rate / steps_per_second);
  float peak = 0;
  for (int step = 0; step < 6 * steps_per_second; ++step) {
    for (std::size_t clip = 0; clip < clip_count; ++clip) {
      if (random.percent(20)) {
        director.play(static_cast<Clip>(clip));
      }
    }
    for (const Cue& cue : frame(director, avalanche())) {
      mixer.play(cue);
    }
    mixer.render(samples);
    peak = std::max(peak, test::peak_of(samples));
  }
  EXPECT_LT(peak, 1);
  EXPECT_GT(peak, 0.2F);
}

TEST(Director, ADeathIsHeardThroughAnAvalancheAndABlast) {
  Director director;
  for (int step = 0; step < steps_per_second; ++step) {
    frame(director, avalanche());
  }
  const Cue death = frame(director, {{blast}, {died}}).back();
  EXPECT_EQ(death.clip, Clip::death);
  EXPECT_GT(death.gain, heard({{died}}).at(0).gain / 2);
}

TEST(Director, MuteSilencesEverythingAndSavesNothingUp) {
  EXPECT_TRUE(music(1, 10, {.muted = true}).empty());
  Director director;
  director.set_volumes({.muted = true});
  EXPECT_TRUE(director.muted());
  EXPECT_TRUE(frame(director, {{won}}).empty());
  director.set_volumes({});
  EXPECT_TRUE(frame(director).empty());
}

TEST(Director, MusicAndEffectsHaveTheirOwnVolumes) {
  EXPECT_TRUE(music(1, 10, {.music = 0}).empty());
  EXPECT_TRUE(heard({{won}}, {.effects = 0}).empty());
  EXPECT_EQ(music(1, 10, {.effects = 0}), music(1, 10));
  EXPECT_EQ(heard({{won}}, {.music = 0}), heard({{won}}));
  EXPECT_LT(music(1, 2, {.music = 20}).at(0).gain, music(1, 2).at(0).gain);
  EXPECT_LT(heard({{won}}, {.effects = 20}).at(0).gain, heard({{won}}).at(0).gain);
}

TEST(Director, ASampleOfTheMusicIsOneNoteAtItsVolume) {
  const auto sample_at = [](int volume) {
    Director director;
    director.set_volumes({.music = volume});
    director.sample_music();
    const std::vector<Cue> cues = director.take_cues();
    EXPECT_TRUE(director.take_cues().empty());
    return cues.size() == 1 ? cues.front().gain : 0;
  };
  EXPECT_EQ(sample_at(0), 0);
  EXPECT_GT(sample_at(20), 0);
  EXPECT_GT(sample_at(80), 2 * sample_at(20));
}

TEST(Music, KeepsTimeWhateverTheFrameRate) {
  const Cues smooth = music(1, 20);
  const Cues jerky = music(1, 21, {}, milliseconds(93));
  ASSERT_GT(smooth.size(), 20U);
  for (std::size_t i = 0; i < smooth.size(); ++i) {
    EXPECT_NEAR(smooth[i].delay, jerky.at(i).delay, 0.001F);
  }
}

TEST(Music, AStallCausesNoBurstAndStoppingStopsIt) {
  Director director;
  director.set_music(1);
  const std::size_t notes = frame(director, {}, milliseconds(60'000)).size();
  EXPECT_TRUE(notes >= 3 && notes <= 5) << notes;
  EXPECT_TRUE(frame(director).empty());
  director.set_music(std::nullopt);
  for (int second = 0; second < 10; ++second) {
    EXPECT_TRUE(frame(director, {}, milliseconds(1000)).empty());
  }
}

TEST(Music, EachWorldHasItsOwnRhythmAndNoNoteIsCrowdedOut) {
  std::set<long> bar_lengths;
  for (int world = 1; world <= world_count; ++world) {
    Cues chords = music(1, 60, {}, step_length, world);
    std::erase_if(chords, [](const Cue& note) { return note.clip != Clip::pad; });
    bar_lengths.insert(std::lround(100 * (chords.at(3).delay - chords.at(0).delay)));
    EXPECT_EQ(chords.size() % 3, 0U) << world;
    EXPECT_GT(std::ranges::min(chords, {}, &Cue::gain).gain, chords.front().gain / 2) << world;
  }
  EXPECT_EQ(std::ssize(bar_lengths), world_count);
}

TEST(Music, DiffersByCaveAndDoesNotLoop) {
  EXPECT_NE(music(1, 10), music(2, 10));
  std::vector<float> pitches;
  for (const Cue& note : music(1, 600, {}, milliseconds(100))) {
    pitches.push_back(note.rate);
  }
  constexpr int passage = 60;
  ASSERT_GT(pitches.size(), 1000U);
  std::set<std::vector<float>> passages;
  for (auto first = pitches.begin(); first + passage < pitches.end(); ++first) {
    ASSERT_TRUE(passages.emplace(first, first + passage).second);
  }
}

TEST(Effects, EveryKindOfEventButTheQuietTwoHasASound) {
  for (int number = 0; number <= static_cast<int>(EventKind::gravity_turned); ++number) {
    const auto kind = static_cast<EventKind>(number);
    const bool quiet = kind == EventKind::blocked || kind == EventKind::moved;
    EXPECT_EQ(clip_for({kind, Thing::boulder}).has_value(), !quiet) << number;
  }
}

}  // namespace
}  // namespace rockfall::sound
