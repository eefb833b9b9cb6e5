#include "classic/miner.hpp"

#include "classic/blasts.hpp"

namespace rockfall::classic {
namespace {

// How a cell answers the miner who turns to it.
enum class Response : std::uint8_t { blocked, cleared, pushed, used };

Response push_boulder(Frame& frame, Spot target) {
  const Direction way = frame.command.direction;
  const Spot beyond = frame.board.beside(target, way);
  const MinerRules& rules = frame.settings.miner;
  const Chance chance = frame.state.has_sweet ? rules.sweet_push_chance : rules.push_chance;
  if (!is_sideways(way) || !frame.board.is_empty(beyond) || !frame.state.random.chance(chance)) {
    return Response::blocked;
  }
  frame.board.write(beyond, frame.settings.boulder.stopped);
  frame.tell(EventKind::pushed, Element::boulder, beyond, target);
  return Response::pushed;
}

Response push_box(Frame& frame, Spot target) {
  const Direction way = frame.command.direction;
  const Spot beyond = frame.board.beside(target, way);
  if (!frame.command.fire || !is_straight(way) || !frame.board.is_empty(beyond)) {
    return Response::blocked;
  }
  frame.board.write(beyond, Element::box);
  frame.tell(EventKind::pushed, Element::box, beyond, target);
  return Response::pushed;
}

void take_clock(Frame& frame, Spot target) {
  State& state = frame.state;
  const Milliseconds most = state.cave_seconds(frame.settings.timing.most_seconds);
  state.clock += state.cave_seconds(frame.settings.timing.bonus_seconds);
  state.clock -= state.clock > most ? most : 0;
  frame.board.write(target, Element::dirt);
}

Response touch(Frame& frame, Spot at, Spot target) {
  State& state = frame.state;
  const Element element = frame.board.seen(target);
  const auto use = [&](Response response) {
    frame.tell(EventKind::used, element, target, at);
    return response;
  };
  switch (element) {
    case Element::diamond:
      collect_diamond(frame, frame.command.fire ? at : target, target);
      return Response::cleared;
    case Element::open_exit:
    case Element::open_hidden_exit:
      state.miner_status = MinerStatus::exited;
      state.lead = target;
      return Response::cleared;
    case Element::key:
      state.has_key = true;
      return use(Response::cleared);
    case Element::sweet:
      state.has_sweet = true;
      return use(Response::cleared);
    case Element::boulder:
      return push_boulder(frame, target);
    case Element::box:
      return push_box(frame, target);
    case Element::clock:
      take_clock(frame, target);
      return use(Response::used);
    case Element::fly_switch:
      state.flies_reversed = !state.flies_reversed;
      return use(Response::used);
    case Element::wall_switch:
      state.walls_turned = !state.walls_turned;
      return use(Response::used);
    default:
      return (facts_of(element).traits & trait::diggable) != 0 ? Response::cleared
                                                               : Response::blocked;
  }
}

void pick_up_bomb(Frame& frame, Spot at, Spot target) {
  frame.tell(EventKind::used, Element::bomb, target, at);
  if (frame.command.fire) {
    frame.board.move(target, at, Element::miner_with_bomb);
  } else {
    frame.board.move(at, target, Element::miner_with_bomb);
    frame.tell(EventKind::walked, Element::space, target, at);
  }
}

void light_bomb(Frame& frame, Spot at, Spot target) {
  if (frame.board.has(target, trait::soft)) {
    frame.board.write(target, Element::lit_bomb_1);
    frame.board.write(at, Element::miner);
    frame.tell(EventKind::used, Element::lit_bomb_1, target, at);
  }
}

void step_or_snap(Frame& frame, Spot at, Spot target) {
  Board& board = frame.board;
  const Element miner = board.element(at);
  const Element met = board.element(target);
  const Response response = touch(frame, at, target);
  const Element cleared = response == Response::cleared ? met : Element::space;
  if (response == Response::blocked) {
    frame.tell(EventKind::blocked, met, target, at);
  } else if (response == Response::used && miner == Element::miner) {
    return;  // Only a miner with a bomb walks over what it uses.
  } else if (frame.command.fire) {
    board.write(target,
                response == Response::cleared ? frame.settings.miner.snap_leaves : Element::space);
    frame.tell(EventKind::snapped, cleared, target, at);
  } else {
    board.move(at, target, miner);
    frame.tell(EventKind::walked, cleared, target, at);
  }
}

}  // namespace

void wait_to_hatch(Frame& frame, Spot at) {
  frame.state.absence = 0;
  const bool its_beat = (frame.state.frames + frame.entrances++) % 2 == 0;
  if (frame.state.started && its_beat) {
    frame.board.write(at, Element::hatching_1);
    frame.tell(EventKind::hatched, Element::miner, at, at);
  }
}

void hatch(Frame& frame, Spot at) {
  frame.state.absence = 0;
  frame.board.write(at, facts_of(frame.board.element(at)).next);
}

void follow_input(Frame& frame, Spot at) {
  State& state = frame.state;
  if (state.doomed) {
    blow_up(frame, at, {Thing::doll, state.killer.at});
    return;
  }
  state.absence = 0;
  if (state.miner_status != MinerStatus::exited) {
    state.miner_status = MinerStatus::alive;
  }
  if (frame.command.direction == Direction::none) {
    return;
  }
  const Spot target = frame.board.beside(at, frame.command.direction);
  const bool has_bomb = frame.board.holds(at, Element::miner_with_bomb);
  if (has_bomb && frame.command.fire) {
    light_bomb(frame, at, target);
  } else if (!has_bomb && frame.board.holds(target, Element::bomb)) {
    pick_up_bomb(frame, at, target);
  } else {
    step_or_snap(frame, at, target);
  }
}

void open_exit(Frame& frame, Spot at) {
  if (frame.state.quota_met) {
    frame.board.write(at, facts_of(frame.board.element(at)).next);
  }
}

void give_up(Frame& frame) {
  const Spot lead = frame.state.lead;
  if (frame.state.miner_status == MinerStatus::alive && can_lead(frame.board.element(lead))) {
    frame.tell(EventKind::blast);
    overwrite(frame, lead, Element::explosion_1, {Thing::miner, frame.state.place_of(lead)});
  }
}

void collect_diamond(Frame& frame, Spot collector, Spot diamond) {
  State& state = frame.state;
  const Scoring& scoring = frame.settings.scoring;
  state.score += state.quota_met ? scoring.extra_diamond_value : scoring.diamond_value;
  frame.tell(EventKind::collected, Element::diamond, collector, diamond);
  if (++state.diamonds == state.quota) {
    state.quota_met = true;
    frame.tell(EventKind::exit_opened, Element::miner, collector, collector);
  }
}

void judge_miners(Frame& frame) {
  constexpr int longest_absence = 15;
  State& state = frame.state;
  if (state.doomed ||
      (state.miner_status == MinerStatus::alive && state.absence > longest_absence)) {
    state.miner_status = MinerStatus::dead;
  }
  state.doomed = state.doll_hurt;
}

}  // namespace rockfall::classic
