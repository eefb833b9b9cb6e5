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

// The one chain reaction: a large blast sets off the nitro around it.
void scorch_or_trigger(Frame& frame, Spot at, Element filling, Killer cause) {
  const Element hit = frame.board.seen(at);
  const bool triggers = hit == Element::nitro || hit == Element::falling_nitro;
  scorch(frame, at, triggers ? Element::triggered_nitro : filling, cause);
}

}  // namespace

Element filling_for(Element victim, const Settings& settings) {
  switch (facts_of(victim).look.thing) {
    case Thing::firefly:
      return settings.flies.firefly_blast;
    case Thing::butterfly:
      return settings.flies.butterfly_blast;
    case Thing::ember_fly:
      return settings.flies.ember_fly_blast;
    case Thing::moth:
      return settings.flies.moth_blast;
    case Thing::stonefly:
      return settings.flies.stonefly_blast;
    case Thing::dragonfly:
      return settings.flies.dragonfly_blast;
    case Thing::second_amoeba:
      return Element::amoeba_blast_1;
    case Thing::nitro:
      return Element::nitro_blast_1;
    default:
      return Element::explosion_1;
  }
}

void burst_crosswise(Frame& frame, Spot at, Element culprit, Element filling,
                     const std::array<Direction, 4>& ways) {
  const Killer cause{facts_of(culprit).look.thing, frame.state.place_of(at)};
  frame.blast_load += bomb_cost;
  frame.tell(EventKind::blast, culprit, at, at);
  const auto hit = [&](Spot cell) {
    if (frame.settings.dolls.destructible || !frame.board.holds(cell, Element::doll)) {
      scorch(frame, cell, filling, cause);
    }
  };
  hit(at);
  for (const Direction way : ways) {
    hit(frame.board.beside(at, way));
  }
}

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
    case Element::amoeba_blast_4:
      return rules.after_amoeba;
    case Element::nitro_blast_4:
      return rules.after_nitro;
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
  const Element filling = filling_for(victim, frame.settings);
  frame.blast_load += blast_cost;
  frame.tell(EventKind::blast, victim, at, at);
  scorch(frame, at, filling, cause);
  for (const Direction way : all_around) {
    scorch_or_trigger(frame, frame.board.beside(at, way), filling, cause);
  }
}

void detonate(Frame& frame, Spot at) {
  blow_up(frame, at, frame.killer_at(at));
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
    burst_crosswise(frame, at, Element::bomb, Element::bomb_blast_1, straight_directions);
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
