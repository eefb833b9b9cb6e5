#include "classic_solver/prospects.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "classic/blasts.hpp"
#include "classic/rocks.hpp"

namespace rockfall::classic_solver {
namespace {

using classic::Settings;

struct AnyValue {
  template <typename Value>
  operator Value() const;  // Never defined: it only stands in for a field.
};

template <typename Struct, typename... Fields>
constexpr std::size_t count_fields() {
  if constexpr (requires { Struct{Fields{}..., AnyValue{}}; }) {
    return count_fields<Struct, Fields..., AnyValue>();
  } else {
    return sizeof...(Fields);
  }
}

template <typename... Structs>
constexpr std::size_t fields_in = (count_fields<Structs>() + ...);

// A new setting or a new part of the state, such as a direction of gravity, can change what the old
// elements do. Either teach it to this file, closure.cpp, quick_loss.cpp and exhaustive.cpp, or
// have `prospects_of` clear `understood` when it is in use. Then correct the count.
static_assert(fields_in<State, Settings, classic::Timing, classic::Scoring, classic::Edges,
                        classic::MinerRules, classic::RockRules, classic::MagicWallRules,
                        classic::AmoebaRules, classic::SlimeRules, classic::FlyRules,
                        classic::DollRules, classic::AcidRules, classic::BlastRules,
                        classic::MilledRocks, classic::SharedAmoebaRules, classic::GravityRules,
                        classic::BiterRules, classic::MachineRules, classic::HammerRules,
                        classic::Colony, classic::Gravity, classic::Rhythm, classic::Hammer> == 166,
              "the arguments for a lost cave must take account of every setting");

// Whether the arguments were written for this element. No cave in which any other may appear is
// called lost. That goes for a new element too, since it has no symbol of its own.
constexpr bool is_understood(Element element) {
  constexpr std::array later_things{Thing::door_key,       Thing::door,       Thing::wall_slope,
                                    Thing::steel_slope,    Thing::dirt_slope, Thing::square_wall,
                                    Thing::walled_treasure};
  return !is_later(element) || std::ranges::count(later_things, facts_of(element).look.thing) > 0;
}

// These change what the understood elements do, even after their cause has left the grid.
bool has_unmodelled_powers(const State& state) {
  return state.board.gravity().under != Direction::down || state.gravity.timer > 0 ||
         state.gravity.suspended || state.hammer.held || !state.hammer.broken_walls.empty();
}

constexpr int blast_cells = 9;
constexpr int bomb_cells = 5;

// Calls `gives(product, count)` for all that an element may turn into or make by its own rule. One
// cell gives only one of its products, up to `count` times over. Exits open only for the quota,
// which is argued elsewhere.
template <typename Gives>
void for_each_own_product(Element element, const Settings& settings, Gives gives) {
  const classic::Facts& facts = facts_of(element);
  switch (facts.behaviour) {
    case Behaviour::rest:
      gives(classic::other_form_of(element, settings), 1);
      gives(element == Element::boulder ? settings.boulder.stopped : element,
            1);  // It may be pushed.
      break;
    case Behaviour::fall:
      gives(classic::other_form_of(element, settings), 1);
      break;
    case Behaviour::wait_to_hatch:
      gives(Element::hatching_1, 1);
      break;
    case Behaviour::hatch:
      gives(facts.next, 1);
      gives(Element::explosion_1, 1);  // The player may give up.
      break;
    case Behaviour::follow_input:
      for (const Element left :
           {Element::space, Element::explosion_1, settings.miner.snap_leaves}) {
        gives(left, endless);
      }
      gives(Element::miner, 1);
      gives(element == Element::miner ? Element::space : Element::lit_bomb_1, endless);
      break;
    case Behaviour::fly: {
      gives(classic::filling_for(element, settings), blast_cells);
      for (const Element turned : all_elements) {
        if (facts_of(turned).look.thing == facts.look.thing) {
          gives(turned, 1);
        }
      }
      break;
    }
    case Behaviour::spread:
      gives(settings.amoeba.overgrown, endless);
      gives(settings.amoeba.smothered, endless);
      break;
    case Behaviour::corrode:
      gives(settings.acid.leaves, endless);
      break;
    case Behaviour::age:
      if (element == Element::lit_bomb_7) {
        gives(Element::bomb_blast_1, bomb_cells);
      } else {
        gives(classic::stage_after(element, settings.blasts), 1);
      }
      break;
    default:
      break;
  }
}

// The same, with what other elements may make of it.
template <typename Gives>
void for_each_product(Element element, const Settings& settings, const Prospects& prospects,
                      bool magic_wall_works, Gives gives) {
  for_each_own_product(element, settings, gives);
  const bool mills = magic_wall_works && prospects.possible[Element::magic_wall];
  if (const auto milled = classic::milled_from(element, settings); milled && mills) {
    gives(*milled, 1);
  } else if (element == Element::trapped_diamond) {
    gives(Element::diamond, 1);
  } else if (element == Element::bomb) {
    gives(Element::lit_bomb_1, 1);
  } else if (element == Element::miner && prospects.possible[Element::bomb]) {
    gives(Element::miner_with_bomb, 1);
  } else if (element == Element::decoy) {
    gives(Element::explosion_1, blast_cells);
  } else if (element == Element::clock) {
    gives(Element::dirt, 1);
  }
  for (const classic::Passage passage : settings.slime.passages) {
    if (passage.in.element == element && prospects.possible[Element::slime]) {
      gives(passage.out, 1);
    }
  }
}

// Slime that lets other things through could move the miner, or make something out of nothing.
bool slime_passes_only_rocks(const Settings& settings) {
  return std::ranges::all_of(settings.slime.passages, [](classic::Passage passage) {
    const Behaviour behaviour = facts_of(passage.in.element).behaviour;
    return passage.in == Element::none || behaviour == Behaviour::rest ||
           behaviour == Behaviour::fall;
  });
}

}  // namespace

bool is_or_hatches_miner(Element element) {
  return classic::can_lead(element) || element == Element::entrance;
}

Prospects prospects_of(const State& state) {
  Prospects prospects;
  int miners = 0;
  for (Spot at = 0; at < state.board.size().area(); ++at) {
    prospects.possible[state.board.element(at)] = true;
    miners += is_or_hatches_miner(state.board.element(at)) ? 1 : 0;
  }
  bool makes_miners = is_or_hatches_miner(state.settings.miner.snap_leaves);
  for (bool grew = true; std::exchange(grew, false);) {
    for (const Element element : all_elements) {
      if (!prospects.possible[element]) {
        continue;
      }
      for_each_product(element, state.settings, prospects, true, [&](Element product, auto) {
        grew = grew || !prospects.possible[product];
        prospects.possible[product] = true;
        prospects.made[product] = true;
        makes_miners =
            makes_miners || (is_or_hatches_miner(product) && !is_or_hatches_miner(element));
      });
    }
  }
  prospects.lone_miner = miners <= 1 && !makes_miners;
  prospects.understood =
      !has_unmodelled_powers(state) &&
      (!prospects.possible[Element::slime] || slime_passes_only_rocks(state.settings)) &&
      std::ranges::all_of(all_elements, [&](Element element) {
        return !prospects.possible[element] || is_understood(element);
      });
  return prospects;
}

ByElement<std::int64_t> yields_of(const Settings& settings, const Prospects& prospects,
                                  bool magic_wall_works) {
  ByElement<std::int64_t> yields;
  yields[Element::diamond] = 1;
  yields[Element::falling_diamond] = 1;  // A doll may catch it.
  for (bool grew = true; std::exchange(grew, false);) {
    for (const Element element : all_elements) {
      if (!prospects.possible[element]) {
        continue;
      }
      const auto gives = [&](Element product, std::int64_t count) {
        const std::int64_t each = yields[product];
        const std::int64_t yield = count == endless && each > 0 ? endless : each * count;
        if (std::min(yield, endless) > yields[element]) {
          yields[element] = std::min(yield, endless);
          grew = true;
        }
      };
      for_each_product(element, settings, prospects, magic_wall_works, gives);
    }
  }
  return yields;
}

}  // namespace rockfall::classic_solver
