#include "classic_solver/walker.hpp"

#include <algorithm>

#include "classic/engine.hpp"
#include "classic/frame.hpp"

namespace rockfall::classic_solver {
namespace {

constexpr unsigned fire_bit = 0x10;
constexpr unsigned give_up_bit = 0x20;

std::uint8_t packed(Command command) {
  return static_cast<std::uint8_t>(static_cast<unsigned>(command.direction) |
                                   (command.fire ? fire_bit : 0) |
                                   (command.give_up ? give_up_bit : 0));
}

Command unpacked(std::uint8_t input) {
  return {static_cast<Direction>(input % fire_bit), (input & fire_bit) != 0,
          (input & give_up_bit) != 0};
}

}  // namespace

Moves Trail::moves() const {
  Moves all(inputs.size());
  std::ranges::transform(inputs, all.begin(), unpacked);
  return all;
}

Walker::Walker(Tools& shared, Demands wanted)
    : tools(shared), demands(wanted), trail{.state = shared.from} {}

Fate Walker::fate() const {
  const State& now = state();
  if (demands.proof && !trail.keeps_pace) {
    return Fate::failed;
  }
  if (now.miner_status == MinerStatus::exited) {
    const bool as_demanded = now.diamonds >= demands.diamonds && now.clock >= least_clock();
    return as_demanded ? Fate::won : Fate::failed;
  }
  const bool is_gone = tools.prospects.lone_miner && tools.prospects.understood
                           ? now.started && !is(miner(), set_of(Role::miner))
                           : now.miner_status == MinerStatus::dead || now.absence > 0;
  const bool is_over = is_gone || now.doll_hurt || now.miner_status == MinerStatus::timeout ||
                       trail.frames() >= demands.most_frames || tools.meter.left() == 0;
  return is_over ? Fate::failed : Fate::going;
}

int Walker::diamonds_lacking() const {
  const std::int64_t quota = state().quota_met ? 0 : state().quota;
  return static_cast<int>(std::max<std::int64_t>(
      0, std::max<std::int64_t>(quota, demands.diamonds) - state().diamonds));
}

int Walker::diamonds_needed() const {
  const std::int64_t wanted = std::max<std::int64_t>(state().quota, demands.diamonds);
  return static_cast<int>(std::max<std::int64_t>(0, wanted - tools.from.diamonds));
}

Milliseconds Walker::least_clock() const {
  return demands.proof ? least_clock_for_proof(tools.from) : 0;
}

bool Walker::is_press(Command command) const {
  return command != Command{} && (trail.inputs.empty() || packed(command) != trail.inputs.back());
}

bool Walker::may_press(Command command) const {
  return !demands.proof || trail.since_press >= press_gap || !is_press(command);
}

void Walker::play(Command command) {
  if (!tools.meter.take_frame()) {
    return;
  }
  if (is_press(command)) {
    trail.keeps_pace = trail.keeps_pace && trail.since_press >= press_gap;
    trail.since_press = 0;
    trail.keys += 2;
  }
  trail.keys += command != Command{} ? 1 : 0;
  trail.inputs.push_back(packed(command));

  Stride stride{.command = command, .from = miner()};
  bool by_rock = false;
  if (log != nullptr && command.direction != Direction::none) {
    const Spot target = board().beside(miner(), command.direction);
    stride.met = board().element(target);
    by_rock = is(board().beside(target, board().gravity().over), roles::rocks);
  }
  classic::run_frame(trail.state, command);
  trail.since_press += state().frame_length;
  trail.keeps_pace = trail.keeps_pace && state().frame_length >= shortest_frame;
  if (log != nullptr) {
    record(stride, by_rock);
  }
}

void Walker::record(Stride stride, bool by_rock) {
  if (stride.met != Element::none) {
    const Role role = tools.roles.of(stride.met);
    const Spot target = board().beside(stride.from, stride.command.direction);
    const bool acted =
        stride.command.fire ? board().element(target) != stride.met : miner() != stride.from;
    if (role == Role::device ||
        (acted && tools.roles.is(stride.met,
                                 set_of(Role::diamond, Role::pickup, Role::exit) | roles::gates))) {
      stride.deed = Deed::take;
    } else if (acted && (stride.command.fire || by_rock || role == Role::boulder)) {
      stride.deed = Deed::loosen;
    } else if (acted) {
      stride.deed = role == Role::dirt ? Deed::dig : Deed::walk;
    }
  }
  if (stride.deed == Deed::loosen && tools.roles.of(stride.met) == Role::boulder) {
    for (auto before = log->rbegin(); before != log->rend() && before->deed == Deed::nothing &&
                                      before->command == stride.command;
         ++before) {
      before->deed = Deed::retry;
    }
  }
  log->push_back(stride);
}

Danger Walker::danger_of(Command command) const {
  Spot to = miner();
  if (command.direction != Direction::none) {
    const Spot target = board().beside(miner(), command.direction);
    if (is(target, set_of(Role::exit)) && state().quota_met) {
      return Danger::none;
    }
    to = !command.fire && is(target, roles::walkable) ? target : to;
  }
  const Danger danger = classic_solver::danger_of(state(), tools.roles, miner(), to);
  // After a press in a proof, the miner can only go straight on.
  if (danger == Danger::must_move_on && demands.proof && is_press(command) &&
      state().frame_length < press_gap &&
      (to == miner() || !is(board().beside(to, command.direction), roles::walkable))) {
    return Danger::deadly;
  }
  return danger;
}

bool Walker::is_cornered() const {
  return danger_of({}) == Danger::deadly &&
         std::ranges::none_of(ways_of(state()), [&](Direction way) {
           return may_press({way}) && danger_of({way}) != Danger::deadly;
         });
}

Command Walker::evasion() {
  Command best;
  Danger least = danger_of(best);
  const std::span<const Direction> ways = ways_of(state());
  const std::size_t first = least == Danger::none ? 0 : tools.random.below(4);
  for (std::size_t index = 0; index < ways.size() && least != Danger::none; ++index) {
    const Command command{ways[(first + index) % ways.size()]};
    if (const Danger danger = danger_of(command); danger < least && may_press(command)) {
      best = command;
      least = danger;
    }
  }
  return best;
}

bool Walker::attempt(Command command) {
  const bool can = may_press(command) && danger_of(command) != Danger::deadly;
  play(can ? command : evasion());
  return can;
}

}  // namespace rockfall::classic_solver
