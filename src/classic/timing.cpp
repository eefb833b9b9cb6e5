#include "classic/timing.hpp"

#include <algorithm>

#include "classic/families.hpp"
#include "classic/folding.hpp"

namespace rockfall::classic {
namespace {

// How long a frame took on an original machine, beside the work of its turns.
struct Pace {
  Milliseconds base = 0;
  // What each unit of the cave's delay adds, in hundredths of a millisecond. A machine with none
  // waits instead for that many television frames to have passed.
  std::int64_t delay_hundredths = 0;
  bool animates = false;  // Drawing the creatures takes time too.
};

// The numbers were measured on the original machines.
Pace pace_for(const Settings& settings) {
  const bool intermission = settings.intermission;
  switch (settings.timing.scheduling) {
    case Scheduling::bd1:
      return {.base = intermission ? 60 : 88, .delay_hundredths = 366, .animates = true};
    case Scheduling::bd1_atari:
      return {.base = intermission ? 65 : 74, .delay_hundredths = intermission ? 288 : 320};
    case Scheduling::bd2:
      return {.base = 60, .animates = true};
    case Scheduling::plck:
      return {.base = 65};
    case Scheduling::bd2_ck_atari:
      return {.base = 40};
    case Scheduling::crazy_dream:
      return {.base = settings.hammer.walls_return ? 190 : 130};
    case Scheduling::fixed:
      break;
  }
  return {};
}

// True if it is now at zero.
bool count_down(Milliseconds& timer, const State& state) {
  timer = std::max<Milliseconds>(0, timer - state.frame_length);
  return timer == 0;
}

void run_clock(Frame& frame) {
  State& state = frame.state;
  const Milliseconds penalty = state.cave_seconds(frame.settings.timing.penalty_seconds);
  state.clock = std::max<Milliseconds>(0, state.clock - (frame.ruins * penalty));
  if (state.started) {
    count_down(state.clock, state);
  }
}

void run_reversal(State& state) {
  if (state.reversal_timer > 0 && count_down(state.reversal_timer, state)) {
    state.flies_reversed = !state.flies_reversed;
    state.reversal_timer = state.cave_seconds(state.settings.flies.reversal_seconds);
  }
}

void run_magic_wall(State& state) {
  const MagicWallRules& rules = state.settings.magic_wall;
  const bool waits = rules.waits_for_start && !state.started;
  const bool endless = rules.zero_is_for_ever && state.magic_wall_timer == 0;
  if (state.magic_wall == MagicWallState::milling && !waits && !endless &&
      count_down(state.magic_wall_timer, state)) {
    state.magic_wall = MagicWallState::spent;
  }
}

void run_amoeba(Colony& colony, const State& state) {
  const SharedAmoebaRules& rules = state.settings.amoebas;
  const bool waits = rules.waits_for_start && !state.started;
  const bool runs = rules.timer_always_runs || (colony.state == AmoebaState::growing && !waits);
  if (runs && count_down(colony.timer, state)) {
    colony.is_fast = true;
  }
}

bool start_is_due(State& state) {
  const Timing& timing = state.settings.timing;
  if (timing.scheduling == Scheduling::fixed) {
    return state.frames == timing.hatching_frames;
  }
  return state.start_timer > 0 && count_down(state.start_timer, state);
}

void give_start_signal(State& state) {
  state.started = true;
  if (state.quota <= 0) {
    for (Spot at = 0; at < state.board.size().area(); ++at) {
      const Element element = state.board.element(at);
      state.quota += has_trait(element, trait::precious) ? 1 : 0;
      state.quota += element == Element::skeleton ? state.settings.scoring.skeleton_diamonds : 0;
    }
    state.quota = std::max<std::int64_t>(0, state.quota);
  }
  if (const FlyRules& flies = state.settings.flies; flies.reversal_seconds != 0) {
    state.reversal_timer = state.cave_seconds(flies.reversal_seconds);
    state.flies_reversed = state.flies_reversed != flies.reverse_at_start;
  }
  if (state.miner_status == MinerStatus::waiting) {
    state.miner_status = MinerStatus::alive;
  }
}

}  // namespace

Milliseconds frame_length(const State& state, std::int64_t load) {
  constexpr std::int64_t load_in_ms = 1000;
  constexpr Milliseconds television_frame = 20;
  const Timing& timing = state.settings.timing;
  if (timing.scheduling == Scheduling::fixed) {
    return timing.frame_ms;
  }
  const Pace pace = pace_for(state.settings);
  const Milliseconds busy =
      pace.base + ((load + (pace.animates ? state.animation_load : 0)) / load_in_ms);
  if (pace.delay_hundredths == 0) {
    return std::max(busy, television_frame * timing.delay);
  }
  return busy + divide_down<std::int64_t>(pace.delay_hundredths * timing.delay, 100);
}

void pass_time(Frame& frame) {
  State& state = frame.state;
  state.frame_length = frame_length(state, frame.board.load() + frame.blast_load);
  run_clock(frame);
  if (state.gravity.timer > 0 && count_down(state.gravity.timer, state)) {
    turn_gravity(frame);
  }
  run_reversal(state);
  run_magic_wall(state);
  run_amoeba(state.amoeba, state);
  run_amoeba(state.second_amoeba, state);
  if (start_is_due(state)) {
    give_start_signal(state);
  }
  state.biters.pass_frame();
  state.replicators.pass_frame();
  if (state.clock == 0) {
    state.miner_status = MinerStatus::timeout;
  }
}

}  // namespace rockfall::classic
