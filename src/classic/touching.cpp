#include "classic/touching.hpp"

#include "classic/families.hpp"
#include "classic/miner.hpp"

namespace rockfall::classic {
namespace {

Chance chance_to_push(Element rock, const State& state) {
  const MinerRules& rules = state.settings.miner;
  switch (rock) {
    case Element::waiting_boulder:
      return certain;
    case Element::chasing_boulder:
      return state.has_sweet ? certain : 0;
    case Element::mega_boulder:
      return state.has_sweet && rules.sweet_moves_mega_boulders ? certain : 0;
    default:
      return state.has_sweet ? rules.sweet_push_chance : rules.push_chance;
  }
}

Response shove(Frame& frame, Spot target, Spot to, Element arriving) {
  const Element pushed = frame.board.element(target);
  frame.board.write(to, arriving);
  frame.tell(EventKind::pushed, pushed, to, target);
  return Response::pushed;
}

Response push_rock(Frame& frame, Spot target) {
  const Board& board = frame.board;
  const Direction way = frame.command.direction;
  const Element rock = board.element(target);
  const Spot beyond = board.beside(target, way);
  if (!board.gravity().is_side(way) || !board.is_empty(beyond) ||
      !frame.state.random.chance(chance_to_push(rock, frame.state))) {
    return Response::blocked;
  }
  return shove(frame, target, beyond,
               rock == Element::boulder ? frame.settings.boulder.stopped : rock);
}

Response push_box(Frame& frame, Spot target) {
  const Direction way = frame.command.direction;
  const Spot beyond = frame.board.beside(target, way);
  const bool moves = frame.command.fire && is_straight(way) && frame.board.is_empty(beyond);
  return moves ? shove(frame, target, beyond, Element::box) : Response::blocked;
}

Response push_bubble(Frame& frame, Spot target) {
  const std::optional<Spot> to = way_for_pushed_bubble(frame, target, frame.command.direction);
  return to ? shove(frame, target, *to, Element::bubble) : Response::blocked;
}

void take_clock(Frame& frame, Spot target) {
  State& state = frame.state;
  const Milliseconds most = state.cave_seconds(frame.settings.timing.most_seconds);
  state.clock += state.cave_seconds(frame.settings.timing.bonus_seconds);
  state.clock -= state.clock > most ? most : 0;
  frame.board.write(target, Element::dirt);
}

// Returns whether the target is something to take, and the miner took it.
bool take(Frame& frame, Spot collector, Spot target) {
  State& state = frame.state;
  switch (const Element element = frame.board.element(target)) {
    case Element::key:
      return state.has_key = true;
    case Element::sweet:
      return state.has_sweet = true;
    case Element::hammer:
      return state.hammer.held = true;
    case Element::key_1:
    case Element::key_2:
    case Element::key_3:
      ++state.keys_for(element);
      return true;
    case Element::door_1:
    case Element::door_2:
    case Element::door_3:
      return state.keys_for(element) > 0 && state.keys_for(element)-- > 0;
    case Element::skeleton:
      ++state.skeletons;
      collect_diamonds(frame, frame.settings.scoring.skeleton_diamonds, collector, target);
      return true;
    default:
      return false;
  }
}

// Returns whether the target is something to work, and it worked.
bool work(Frame& frame, Spot target) {
  State& state = frame.state;
  const auto toggle = [](bool& flag) {
    flag = !flag;
    return true;
  };
  switch (frame.board.element(target)) {
    case Element::clock:
      take_clock(frame, target);
      return true;
    case Element::fly_switch:
      return toggle(state.flies_reversed);
    case Element::wall_switch:
      return toggle(state.walls_turned);
    case Element::replicator_switch:
      return toggle(state.replicators_on);
    case Element::belt_switch:
      return toggle(state.belts_on);
    case Element::belt_reverser:
      return toggle(state.belts_reversed);
    case Element::biter_switch:
      change_biters_pace(state);
      return true;
    case Element::gravity_switch:
      return throw_gravity_switch(frame);
    default:
      return false;
  }
}

Response take_or_work(Frame& frame, Spot at, Spot target) {
  const Element element = frame.board.element(target);
  const bool taken = take(frame, frame.command.fire ? at : target, target);
  if (!taken && !work(frame, target)) {
    return Response::blocked;
  }
  frame.tell(EventKind::used, element, target, at);
  return taken ? Response::cleared : Response::used;
}

}  // namespace

Response touch(Frame& frame, Spot at, Spot target) {
  const Element element = frame.board.seen(target);
  if (has_trait(element, trait::diggable)) {
    return Response::cleared;
  }
  if (has_trait(element, trait::pushable)) {
    return push_rock(frame, target);
  }
  if (facts_of(element).behaviour == Behaviour::rise) {
    return push_bubble(frame, target);
  }
  switch (element) {
    case Element::none:
      return Response::blocked;
    case Element::diamond:
    case Element::flying_diamond:
      collect_diamonds(frame, 1, frame.command.fire ? at : target, target);
      return Response::cleared;
    case Element::open_exit:
    case Element::open_hidden_exit:
      frame.state.miner_status = MinerStatus::exited;
      frame.state.lead = target;
      return Response::cleared;
    case Element::box:
      return push_box(frame, target);
    default:
      return take_or_work(frame, at, target);
  }
}

}  // namespace rockfall::classic
