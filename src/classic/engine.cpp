// The outline of a frame.
#include "classic/engine.hpp"

#include <algorithm>
#include <optional>

#include "cave/limits.hpp"
#include "classic/amoeba.hpp"
#include "classic/blasts.hpp"
#include "classic/families.hpp"
#include "classic/flies.hpp"
#include "classic/growth.hpp"
#include "classic/miner.hpp"
#include "classic/rocks.hpp"
#include "classic/slime.hpp"
#include "classic/timing.hpp"

namespace rockfall::classic {
namespace {

Command as_honoured(Command command, const MinerRules& rules) {
  if (const int sideways = offset(command.direction).x; sideways != 0 && !rules.diagonals) {
    command.direction = sideways < 0 ? Direction::left : Direction::right;
  }
  return command;
}

void await_key(Frame& frame, Spot at) {
  if (frame.state.has_key) {
    frame.board.write(at, Element::diamond);
  }
}

using Turn = void (*)(Frame&, Spot);

// A behaviour that is left out here fails the build.
constexpr Turn turn_for(Behaviour behaviour) {
  // clang-format off
  switch (behaviour) {
    case Behaviour::idle:          break;
    case Behaviour::rest:          return rest;
    case Behaviour::fall:          return fall;
    case Behaviour::wait_to_hatch: return wait_to_hatch;
    case Behaviour::hatch:         return hatch;
    case Behaviour::follow_input:  return follow_input;
    case Behaviour::open:          return open_exit;
    case Behaviour::fly:           return fly;
    case Behaviour::spread:        return spread_amoeba;
    case Behaviour::seep:          return seep;
    case Behaviour::grow:          return grow_wall;
    case Behaviour::age:           return age;
    case Behaviour::corrode:       return corrode;
    case Behaviour::await_key:     return await_key;
    case Behaviour::rise:          return rise;
    case Behaviour::blow_bubble:   return blow_bubble;
    case Behaviour::bite:          return bite;
    case Behaviour::hang:          return hang;
    case Behaviour::plunge:        return plunge;
    case Behaviour::doze:          return doze;
    case Behaviour::chase:         return chase;
    case Behaviour::fall_as_nitro: return fall_as_nitro;
    case Behaviour::detonate:      return detonate;
    case Behaviour::replicate:     return replicate;
    case Behaviour::flow:          return flow;
    case Behaviour::soar:          return soar;
    case Behaviour::pound:         return pound;
    case Behaviour::haunt:         return haunt;
    case Behaviour::conjure:       return conjure;
    case Behaviour::convey:        return convey;
    case Behaviour::graze:         return graze;
    case Behaviour::starve:        return starve;
  }
  // clang-format on
  return [](Frame& /*frame*/, Spot /*at*/) {};
}

void take_turn(Frame& frame, Spot at, Behaviour behaviour) {
  static constexpr auto turns = [] {
    constexpr Behaviour last = std::ranges::max(table::rows, {}, &Facts::behaviour).behaviour;
    std::array<Turn, static_cast<std::size_t>(last) + 1> all{};
    for (const Facts& facts : table::rows) {
      all[static_cast<std::size_t>(facts.behaviour)] = turn_for(facts.behaviour);
    }
    return all;
  }();
  turns[static_cast<std::size_t>(behaviour)](frame, at);
}

// Only a cell that the board watches can hold smoke or a miner.
void settle(Frame& frame) {
  std::optional<Spot> lead;
  frame.board.settle([&](Spot at) {
    clear_smoke(frame, at);
    if (!can_lead(frame.board.element(at))) {
      return false;
    }
    if (!lead || (at < *lead) == frame.settings.miner.first_leads) {
      lead = at;
    }
    return true;
  });
  if (lead && frame.state.miner_status == MinerStatus::alive) {
    frame.state.lead = *lead;
  }
  frame.state.old_lead() = static_cast<std::uint16_t>(frame.state.lead);
}

void prepare_for_sweep(Frame& frame) {
  State& state = frame.state;
  ++state.frames;
  ++state.absence;
  state.hammer.frames_left -= state.hammer.frames_left > 0 ? 1 : 0;
  state.board.begin_frame();
  if (frame.command.give_up) {
    give_up(frame);
  }
  if (!state.hammer.broken_walls.empty()) {
    return_broken_walls(frame);
  }
}

enum class Scan : std::uint8_t { awake_cells, every_cell };

template <Scan Visited>
void play_frame(State& state, Command command, Events* events) {
  Frame frame{state, as_honoured(command, state.settings.miner), events};
  prepare_for_sweep(frame);
  const auto turn = [&](Spot at, Behaviour behaviour) { take_turn(frame, at, behaviour); };
  if constexpr (Visited == Scan::every_cell) {
    state.board.scan_plainly(turn);
  } else {
    state.board.sweep(turn);
  }
  settle(frame);
  judge_miners(frame);
  judge_amoebas(frame);
  pass_time(frame);
}

}  // namespace

void run_frame(State& state, Command command, Events& events) {
  play_frame<Scan::awake_cells>(state, command, &events);
}

void run_frame(State& state, Command command) {
  play_frame<Scan::awake_cells>(state, command, nullptr);
}

void run_frame_plainly(State& state, Command command, Events& events) {
  play_frame<Scan::every_cell>(state, command, &events);
}

Duration advance(State& state, Command command, Events& events) {
  if (!has_halted(state)) {
    const std::int64_t seconds_before = state.seconds_shown();
    run_frame(state, command, events);
    const Frame frame{state, command, &events};
    if (has_halted(state)) {
      frame.tell(state.miner_status == MinerStatus::exited ? EventKind::won : EventKind::timed_out);
    } else if (state.seconds_shown() < seconds_before) {
      frame.tell(EventKind::clock);
    }
  }
  return pace_of(state);
}

bool has_halted(const State& state) {
  return state.miner_status == MinerStatus::exited || state.miner_status == MinerStatus::timeout;
}

bool awaits_miner(const State& state) {
  bool coming = false;
  for (Spot at = 0; at < state.board.size().area(); ++at) {
    const Behaviour behaviour = facts_of(state.board.element(at)).behaviour;
    if (behaviour == Behaviour::follow_input) {
      return false;
    }
    coming = coming || behaviour == Behaviour::wait_to_hatch || behaviour == Behaviour::hatch;
  }
  return coming;
}

Duration pace_of(const State& state) {
  return std::clamp(milliseconds(state.frame_length), step_length, milliseconds(limits::tick_ms));
}

}  // namespace rockfall::classic
