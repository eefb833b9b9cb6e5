#include "classic/miner.hpp"

#include <algorithm>

#include "cave/limits.hpp"
#include "classic/blasts.hpp"
#include "classic/families.hpp"
#include "classic/touching.hpp"

namespace rockfall::classic {
namespace {

// For a bomb or a launcher.
void pick_up(Frame& frame, Spot at, Spot target) {
  const Element load = frame.board.element(target);
  frame.tell(EventKind::used, load, target, at);
  if (frame.command.fire) {
    frame.board.move(target, at, facts_of(load).next);
  } else {
    frame.board.move(at, target, facts_of(load).next);
    frame.tell(EventKind::walked, Element::space, target, at);
  }
}

void light_bomb(Frame& frame, Spot at, Spot target) {
  if (frame.board.has(target, trait::empty | trait::earth)) {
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
    return;  // Only a miner with a load walks over what it uses.
  } else if (frame.command.fire) {
    board.write(target,
                response == Response::cleared ? frame.settings.miner.snap_leaves : Element::space);
    frame.tell(EventKind::snapped, cleared, target, at);
  } else {
    move_miner(frame, at, target, miner);
    frame.tell(EventKind::walked, cleared, target, at);
  }
}

// Returns whether fire had a use of its own for this miner, other than to snap.
bool use_tool(Frame& frame, Spot at, Spot target) {
  switch (frame.board.element(at)) {
    case Element::miner_with_bomb:
      light_bomb(frame, at, target);
      return true;
    case Element::miner_with_launcher:
      fire_rocket(frame, at, target);
      return true;
    default:
      return start_hammering(frame, at, target);
  }
}

void turn_to(Frame& frame, Spot at, Spot target) {
  const Element met = frame.board.element(target);
  const bool empty_handed = frame.board.element(at) == Element::miner;
  if ((frame.command.fire && use_tool(frame, at, target)) ||
      (met == Element::teleporter && teleport(frame, at))) {
    return;
  }
  if (empty_handed && (met == Element::bomb || met == Element::launcher)) {
    pick_up(frame, at, target);
  } else if (empty_handed && met == Element::pot) {
    step_up_to_pot(frame, at, target);
  } else {
    step_or_snap(frame, at, target);
  }
}

}  // namespace

void move_miner(Frame& frame, Spot from, Spot to, Element miner) {
  frame.board.write(to, miner);
  if (frame.board.element(to) == Element::lava) {
    overwrite(frame, from, Element::space, frame.killer_at(to));
  } else {
    frame.board.write(from, Element::space);
  }
}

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
  frame.move_on(at);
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
  const auto load = static_cast<MinerLoad>(facts_of(frame.board.element(at)).look.stage);
  if (load == MinerLoad::pot) {
    stir(frame, at);
  } else if (load == MinerLoad::hammer) {
    go_on_hammering(frame, at);
  } else if (frame.command.direction != Direction::none) {
    turn_to(frame, at, frame.board.beside(at, frame.command.direction));
  }
}

void open_exit(Frame& frame, Spot at) {
  if (frame.state.quota_met) {
    frame.move_on(at);
  }
}

void give_up(Frame& frame) {
  const Spot lead = frame.state.lead;
  if (frame.state.miner_status == MinerStatus::alive && can_lead(frame.board.element(lead))) {
    frame.tell(EventKind::blast);
    overwrite(frame, lead, Element::explosion_1, {Thing::miner, frame.state.place_of(lead)});
  }
}

void collect_diamonds(Frame& frame, int count, Spot collector, Spot source) {
  State& state = frame.state;
  const Scoring& scoring = frame.settings.scoring;
  count = std::min(count, limits::score - state.diamonds);
  if (count <= 0) {
    return;
  }
  // The quota is met only by the diamond that reaches it exactly.
  const std::int64_t lacking = state.quota - state.diamonds;
  const bool meets_quota = !state.quota_met && lacking > 0 && lacking <= count;
  std::int64_t extras = state.quota_met ? count : 0;
  extras += meets_quota ? count - lacking : 0;
  state.score +=
      ((count - extras) * scoring.diamond_value) + (extras * scoring.extra_diamond_value);
  state.diamonds += count;
  frame.tell(EventKind::collected, Element::diamond, collector, source);
  if (meets_quota) {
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
