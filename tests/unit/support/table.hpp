// One cave in play, with no menus or host round it.
#pragma once

#include <memory>
#include <utility>

#include "activities/courses/mode_course.hpp"
#include "activities/play.hpp"
#include "support/app.hpp"

namespace rockfall::test {

inline constexpr input::Source some_key{input::Device::keyboard, 1};

inline input::Action action_for(Direction direction) {
  return static_cast<input::Action>(std::ranges::find(straight_directions, direction) -
                                    straight_directions.begin());
}

// It is the first cave of a run of Dash, played by someone who has accepted help before.
struct Table {
  explicit Table(play::NumberedCave cave)
      : playing({platform, preferences, presentation, requests}, storage, supply,
                std::make_unique<app::ModeCourse>(storage.saves, supply, CaveId{}),
                play::Run(std::move(cave))) {
    storage.saves.keep({.accepted_help = true});
  }

  void wait(Steps display_frames) {
    for (Steps frame = 0; frame < display_frames; ++frame) {
      playing.advance(step_length, nullptr);
    }
  }

  void tap(input::Action action, Steps then_wait = 1, input::Source source = some_key) {
    playing.press(source, action);
    playing.release(source);
    wait(then_wait);
  }

  // Asks for help, and waits until it has been found.
  void ask(input::Action action) {
    constexpr int most_frames = 5'000;
    tap(action);
    for (int frame = 0; frame < most_frames && help().thinking; ++frame) {
      wait(1);
    }
    ASSERT_FALSE(help().thinking);
  }

  // Makes each hinted move once time waits for it, dawdling before some of them.
  void follow_hint() {
    constexpr int most_turns = 20'000;
    for (int turn = 0; turn < most_turns && !playing.ended(); ++turn) {
      ASSERT_TRUE(help().verdict);
      if (help().awaiting_move) {
        wait((turn % 5) * 10);
        tap(action_for(help().moves.front().direction), 0);
      }
      const Steps before = status().steps;
      for (int frame = 0; frame < steps_per_second && status().steps == before; ++frame) {
        wait(1);
      }
    }
  }

  [[nodiscard]] Status status() const { return playing.game().status(); }
  [[nodiscard]] app::HelpView help() const { return playing.assistance().view(); }
  [[nodiscard]] art::Banner banner() const { return playing.prompt().banner; }

  MemoryPlatform platform;
  app::Storage storage{platform};
  app::Presentation presentation;
  app::Preferences preferences{storage.saves, presentation.director, {}};
  play::CaveSupply supply;
  app::Requests requests;
  app::Play playing;
};

}  // namespace rockfall::test
