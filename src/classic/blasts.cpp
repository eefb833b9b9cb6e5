#include "classic/blasts.hpp"

#include <array>

namespace rockfall::classic {
namespace {

constexpr int blast_cost = 1200;
constexpr int bomb_cost = 650;
constexpr int crush_cost = 1000;

constexpr std::array all_around{Direction::up_left, Direction::up,        Direction::up_right,
                                Direction::left,    Direction::right,     Direction::down_left,
                                Direction::down,    Direction::down_right};

void harm_doll(Frame& frame, Spot at) {
  if (frame.settings.dolls.any_harm_dooms) {
    hurt_doll(frame, at);
  }
}

void scorch(Frame& frame, Spot at, Element filling, Killer cause) {
  if (frame.board.holds(at, Element::doll)) {
    harm_doll(frame, at);
    frame.board.write(at, frame.settings.dolls.destructible ? filling : Element::ruin);
  } else if (!frame.board.has(at, trait::blastproof)) {
    overwrite(frame, at, filling, cause);
  }
}

Element filling_for(const Frame& frame, Element victim) {
  switch (facts_of(victim).look.thing) {
    case Thing::firefly:
      return frame.settings.flies.firefly_blast;
    case Thing::butterfly:
      return frame.settings.flies.butterfly_blast;
    default:
      return Element::explosion_1;
  }
}

void set_off_bomb(Frame& frame, Spot at) {
  frame.blast_load += bomb_cost;
  frame.tell(EventKind::blast, Element::bomb, at, at);
  const auto strike = [&](Spot cell) {
    if (frame.settings.dolls.destructible || !frame.board.holds(cell, Element::doll)) {
      scorch(frame, cell, Element::bomb_blast_1, {Thing::bomb, frame.state.place_of(at)});
    }
  };
  strike(at);
  for (const Direction way : straight_directions) {
    strike(frame.board.beside(at, way));
  }
}

}  // namespace

Element stage_after(Element stage, const BlastRules& rules) {
  ROCKFALL_SLOW_ASSERT(facts_of(stage).behaviour == Behaviour::age && stage != Element::lit_bomb_7);
  switch (stage) {
    case Element::explosion_3:
      return rules.after_explosion_3;
    case Element::explosion_5:
      return rules.after_explosion;
    case Element::new_diamond_5:
      return rules.after_new_diamond;
    case Element::bomb_blast_4:
      return rules.after_bomb;
    default:
      return facts_of(stage).next;
  }
}

void overwrite(Frame& frame, Spot at, Element element, Killer cause) {
  if (can_lead(frame.board.element(at))) {
    frame.state.killer = cause;
    if (frame.events != nullptr) {
      frame.events->push_back({EventKind::died, cause.thing, frame.state.place_of(at), cause.at});
    }
  }
  frame.board.write(at, element);
}

void blow_up(Frame& frame, Spot at, Killer cause) {
  const Element victim = frame.board.element(at);
  const Element filling = filling_for(frame, victim);
  frame.blast_load += blast_cost;
  frame.tell(EventKind::blast, victim, at, at);
  scorch(frame, at, filling, cause);
  for (const Direction way : all_around) {
    scorch(frame, frame.board.beside(at, way), filling, cause);
  }
}

void hurt_doll(Frame& frame, Spot at) {
  frame.state.doll_hurt = true;
  frame.state.killer = {Thing::doll, frame.state.place_of(at)};
}

void crush_doll(Frame& frame, Spot at) {
  frame.blast_load += crush_cost;
  frame.tell(EventKind::blast, Element::doll, at, at);
  harm_doll(frame, at);
  for (const Direction way : all_around) {
    overwrite(frame, frame.board.beside(at, way), Element::new_steel_1,
              {Thing::doll, frame.state.place_of(at)});
  }
  frame.board.write(at, Element::ruin);
}

void age(Frame& frame, Spot at) {
  const Element stage = frame.board.element(at);
  if (stage == Element::lit_bomb_7) {
    set_off_bomb(frame, at);
  } else {
    frame.board.write(at, stage_after(stage, frame.settings.blasts));
  }
}

void clear_smoke(Frame& frame, Spot at) {
  const Element element = frame.board.element(at);
  if (element == Element::ruin) {
    frame.board.write(at, Element::gravestone);
    ++frame.ruins;
  } else if (frame.settings.blasts.brief && has_trait(element, trait::brief)) {
    frame.board.write(at, facts_of(element).next);
  }
}

}  // namespace rockfall::classic
