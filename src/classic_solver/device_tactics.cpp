// The plans that open doors, jump through teleporters, turn gravity, and use the launcher and
// hammer.
#include "classic/families.hpp"
#include "classic_solver/planner.hpp"

namespace rockfall::classic_solver {

// Walks into a thing from the side that `way` implies, if the miner can get there.
bool Planner::approach(Spot thing, Direction way) {
  if (thing == nowhere || !in_reach(beside(thing, opposite(way)))) {
    return false;
  }
  go(beside(thing, opposite(way)));
  hold({way}, 1);
  return true;
}

bool Planner::unlock() {
  const Spot door = any_of(Role::door);
  return walker_.state().keys_for(board_.element(door)) > 0 && approach(door, any_way());
}

bool Planner::jump() {
  const Spot teleporter = any_of(Role::teleporter);
  const Direction way = any_way();
  // A jump ends only in an empty cell, so it may pay to dig one out first.
  if (const Spot landing = beside(any_of(Role::teleporter), way);
      in_reach(landing) && is(landing, diggable) && random_.percent(30)) {
    go(landing);
  } else if (!classic::landing_of_jump(board_, beside(teleporter, opposite(way)), way)) {
    return false;
  }
  return approach(teleporter, way);
}

// Takes the next step of three: stirring the pot, throwing the switch, and waiting for it to act.
bool Planner::turn_gravity() {
  constexpr Milliseconds longest_wait = 1'000;  // In frames.
  const State& state = walker_.state();
  if (board_.holds(walker_.miner(), Element::stirring_miner)) {
    wait(few(20) - 1);
    press({any_way(), true});  // A hint can show a snap, but not fire alone.
    return true;
  }
  if (state.gravity.timer > 0) {
    if (random_.percent(60)) {
      roam();
    }
    const Milliseconds frames = state.gravity.timer / std::max<Milliseconds>(1, state.frame_length);
    wait(static_cast<int>(std::min(frames, longest_wait)) + few(30));
    return true;
  }
  const Spot device = any_of(Role::device);
  const Element wanted = state.gravity.armed ? Element::gravity_switch : Element::pot;
  return device != nowhere && board_.holds(device, wanted) && approach(device, any_way());
}

bool Planner::wield() {
  const bool shoots = board_.holds(walker_.miner(), Element::miner_with_launcher);
  const Direction way = any_way();
  const Spot target = pick([&](Spot at) {
    return in_reach(beside(at, opposite(way))) &&
           (shoots || (is_sideways(way) &&
                       board_.has(beside(at, Direction::down), classic::trait::breakable)));
  });
  if (target == nowhere) {
    return false;
  }
  go(target);
  go(beside(target, opposite(way)));
  press({way, true});
  wait(shoots ? few(30) : std::clamp(walker_.state().settings.hammer.frames, 0, 200) + 1);
  return true;
}

}  // namespace rockfall::classic_solver
