#include "classic_solver/closure.hpp"

#include <algorithm>
#include <utility>

#include "classic/blasts.hpp"

namespace rockfall::classic_solver {
namespace {

constexpr May may_fall = may::falling_boulder | may::falling_diamond;
constexpr May may_be_soft = may::space | may::dirt;

May kind_of(Element element) {
  if (has_trait(element, classic::trait::earth)) {
    return may::dirt;
  }
  switch (element) {
    case Element::space:
      return may::space;
    case Element::boulder:
      return may::boulder;
    case Element::falling_boulder:
      return may::falling_boulder;
    case Element::diamond:
      return may::diamond | may::passable;
    case Element::falling_diamond:
      return may::falling_diamond;
    case Element::key:
    case Element::key_1:
    case Element::key_2:
    case Element::key_3:
    case Element::sweet:
    case Element::bomb:
    case Element::fly_switch:  // A miner with a bomb walks over a switch.
    case Element::wall_switch:
      return may::passable;
    case Element::clock:
      return may::clock | may::passable | may::dirt;
    case Element::exit:
    case Element::open_exit:
    case Element::hidden_exit:
    case Element::open_hidden_exit:
      return may::exit;
    case Element::amoeba:
      return may::amoeba;
    case Element::slime:
      return may::slime;
    case Element::magic_wall:
      return may::magic_wall;
    case Element::doll:
      return may::doll;
    case Element::decoy:
      return may::decoy;
    case Element::box:
      return may::box;
    case Element::lit_bomb_7:
      return may::lit_bomb;
    case Element::acid:
      return may::acid;
    default:
      break;
  }
  if (facts_of(element).behaviour == Behaviour::fly) {
    return facts_of(element).look.thing == Thing::firefly ? may::firefly : may::butterfly;
  }
  return is_or_hatches_miner(element) ? may::miner : 0;
}

// Each rule looks only at a cell and the eight around it, so when a cell gains a mark, those nine
// are looked at again. Growing walls have no rule: they only ever get in the way.
class Closure {
 public:
  Closure(const State& state, const Prospects& prospects)
      : state_(state), settings_(state.settings), prospects_(prospects) {
    mark_elements();
    for (Spot at = 0; at < state.board.size().area(); ++at) {
      cells_.push_back(marks_[state.board.element(at)]);
      waiting_.push_back(at);
    }
    is_waiting_.assign(cells_.size(), 1);
  }

  std::vector<May> complete() && {
    while (!waiting_.empty()) {
      const Spot at = waiting_.back();
      waiting_.pop_back();
      is_waiting_[at] = 0;
      apply_rules(at);
    }
    return std::move(cells_);
  }

 private:
  // Gives each element its own marks, and those of all that it may turn into where it stands.
  void mark_elements() {
    for (const Element element : all_elements) {
      const auto if_has = [&](classic::Traits trait, May mark) {
        return (facts_of(element).traits & trait) != 0 ? mark : 0;
      };
      // A fly that smells a lone miner kills it, so nothing that follows matters.
      const bool ends_all = prospects_.lone_miner && is_or_hatches_miner(element);
      marks_[element] = kind_of(element) | (may_open(element) ? may::passable : 0) |
                        if_has(classic::trait::diggable, may::passable) |
                        if_has(classic::trait::rounded, may::round) |
                        if_has(classic::trait::bait, ends_all ? 0 : may::bait) |
                        (may::blastable ^ if_has(classic::trait::blastproof, may::blastable));
    }
    for (bool grew = true; std::exchange(grew, false);) {
      for (const Element element : all_elements) {
        const May later = later_marks(element);
        grew = grew || (later & ~marks_[element]) != 0;
        marks_[element] |= later;
      }
    }
  }

  // One key is taken to open every door of its kind.
  [[nodiscard]] bool may_open(Element door) const {
    const Tile key{.thing = Thing::door_key, .stage = facts_of(door).look.stage};
    const auto fits = [&](Element element) {
      return prospects_.possible[element] && facts_of(element).look == key;
    };
    return facts_of(door).look.thing == Thing::door &&
           (state_.keys_for(door) > 0 || std::ranges::any_of(all_elements, fits));
  }

  [[nodiscard]] May later_marks(Element element) const {
    switch (facts_of(element).behaviour) {
      case Behaviour::fall:
        return marks_[(element == Element::falling_boulder ? settings_.boulder : settings_.diamond)
                          .stopped];
      case Behaviour::wait_to_hatch:
      case Behaviour::hatch:
        return marks_[Element::miner];
      case Behaviour::spread:
        return marks_[settings_.amoeba.overgrown] | marks_[settings_.amoeba.smothered];
      case Behaviour::corrode:
        return marks_[settings_.acid.leaves];
      case Behaviour::await_key:
        return state_.has_key || prospects_.possible[Element::key] ? marks_[Element::diamond] : 0;
      case Behaviour::age:
        return element == Element::lit_bomb_7
                   ? 0
                   : marks_[classic::stage_after(element, settings_.blasts)];
      default:
        return 0;
    }
  }

  [[nodiscard]] Spot beside(Spot at, Direction way) const { return state_.board.beside(at, way); }
  [[nodiscard]] bool may_hold(Spot at, May wanted) const { return (cells_[at] & wanted) != 0; }

  void add(Spot at, Element element) {
    if ((marks_[element] & ~cells_[at]) == 0) {
      return;
    }
    cells_[at] |= marks_[element];
    look_again(at);
    for (const Direction way : all_ways) {
      look_again(beside(at, way));
    }
  }

  void look_again(Spot at) {
    if (std::exchange(is_waiting_[at], 1) == 0) {
      waiting_.push_back(at);
    }
  }

  void move_if_empty(Spot from, Spot to, Element arriving) {
    if (may_hold(to, may::space)) {
      add(to, arriving);
      add(from, Element::space);
    }
  }

  void blast(Spot at, std::span<const Direction> ways, Element filling) {
    add(at, filling);
    for (const Direction way : ways) {
      if (may_hold(beside(at, way), may::blastable)) {
        add(beside(at, way), filling);
      }
    }
  }

  void spread(Spot at, May food, Element element) {
    for (const Direction way : straight_directions) {
      if (may_hold(beside(at, way), food)) {
        add(beside(at, way), element);
      }
    }
  }

  void walk(Spot at) {
    const bool armed = prospects_.possible[Element::miner_with_bomb];
    for (const Direction way : ways_of(state_)) {
      const Spot next = beside(at, way);
      if (may_hold(next, may::passable)) {
        add(at, Element::space);
        add(next, Element::miner);
        add(next, settings_.miner.snap_leaves);
      }
      if (armed && may_hold(next, may_be_soft)) {
        add(next, Element::lit_bomb_1);
      }
    }
    if (!prospects_.lone_miner) {
      add(at, Element::explosion_1);  // The player may give up one miner of several.
      burst_if_hit(at, Element::explosion_1);
    }
  }

  void drop(Spot at, Element arriving) {
    const Spot below = beside(at, Direction::down);
    move_if_empty(at, below, arriving);
    for (const Direction side : {Direction::left, Direction::right}) {
      if (may_hold(below, may::round) && may_hold(beside(below, side), may::space)) {
        move_if_empty(at, beside(at, side), arriving);
      }
    }
  }

  void be_pushed(Spot at, std::span<const Direction> ways, Element arriving) {
    for (const Direction way : ways) {
      if (may_hold(beside(at, opposite(way)), may::miner)) {
        move_if_empty(at, beside(at, way), arriving);
      }
    }
  }

  void burst_if_hit(Spot at, Element filling) {
    if (may_hold(beside(at, Direction::up), may_fall)) {
      blast(at, all_ways, filling);
    }
  }

  void fly(Spot at, Element element, Element filling) {
    burst_if_hit(at, filling);
    for (const Direction way : straight_directions) {
      move_if_empty(at, beside(at, way), element);
      if (may_hold(beside(at, way), may::bait)) {
        blast(at, all_ways, filling);
      }
    }
  }

  void mill(Spot at, May falling, Element product) {
    if (const Spot above = beside(at, Direction::up); may_hold(above, falling)) {
      add(above, Element::space);
      move_if_empty(above, beside(at, Direction::down), product);
    }
  }

  void seep(Spot at) {
    for (const classic::Passage passage : settings_.slime.passages) {
      if (may_hold(beside(at, Direction::up), kind_of(passage.in.element) & ~may::passable)) {
        move_if_empty(beside(at, Direction::up), beside(at, Direction::down), passage.out);
      }
    }
  }

  // Steel that forms round a crushed doll replaces even steel, and can be blasted while it forms.
  void be_hit_as_doll(Spot at) {
    const Spot above = beside(at, Direction::up);
    if (may_hold(above, may::falling_diamond) && settings_.dolls.catch_diamonds) {
      add(above, Element::space);
    }
    if (may_hold(above, may::falling_boulder) && settings_.dolls.crushable) {
      for (const Direction way : all_ways) {
        add(beside(at, way), Element::new_steel_1);
      }
    }
  }

  void apply_rules(Spot at) {
    constexpr std::array sideways{Direction::left, Direction::right};
    const auto rule = [&](May kind, auto apply) {
      if (may_hold(at, kind)) {
        apply();
      }
    };
    const classic::FlyRules& flies = settings_.flies;
    const bool acid_eats_dirt = kind_of(settings_.acid.food.element) == may::dirt;
    rule(may::miner, [&] { walk(at); });
    rule(may::boulder, [&] { drop(at, settings_.boulder.moving); });
    rule(may::boulder, [&] { be_pushed(at, sideways, settings_.boulder.stopped); });
    rule(may::diamond, [&] { drop(at, settings_.diamond.moving); });
    rule(may::falling_boulder, [&] { drop(at, Element::falling_boulder); });
    rule(may::falling_diamond, [&] { drop(at, Element::falling_diamond); });
    rule(may::box, [&] { be_pushed(at, straight_directions, Element::box); });
    rule(may::firefly, [&] { fly(at, Element::firefly_left, flies.firefly_blast); });
    rule(may::butterfly, [&] { fly(at, Element::butterfly_left, flies.butterfly_blast); });
    rule(may::decoy, [&] { burst_if_hit(at, Element::explosion_1); });
    rule(may::doll, [&] { be_hit_as_doll(at); });
    rule(may::amoeba, [&] { spread(at, may_be_soft, Element::amoeba); });
    rule(may::acid, [&] { eat(at, acid_eats_dirt); });
    rule(may::slime, [&] { seep(at); });
    rule(may::magic_wall, [&] { mill(at, may::falling_boulder, settings_.boulder.milled); });
    rule(may::magic_wall, [&] { mill(at, may::falling_diamond, settings_.diamond.milled); });
    rule(may::lit_bomb, [&] { blast(at, straight_directions, Element::bomb_blast_1); });
  }

  // The marks do not tell all foods apart, so acid with an unusual one may eat anything.
  void eat(Spot at, bool only_dirt) {
    for (const Direction way : straight_directions) {
      if (!only_dirt || may_hold(beside(at, way), may::dirt)) {
        add(beside(at, way), Element::acid);
      }
    }
  }

  const State& state_;
  const classic::Settings& settings_;
  const Prospects& prospects_;
  ByElement<May> marks_;
  std::vector<May> cells_;
  std::vector<Spot> waiting_;
  std::vector<std::uint8_t> is_waiting_;
};

}  // namespace

std::vector<May> closure_of(const State& state, const Prospects& prospects) {
  ROCKFALL_ASSERT(prospects.understood);
  return Closure(state, prospects).complete();
}

}  // namespace rockfall::classic_solver
