#include "classic_solver/prospects.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "classic/blasts.hpp"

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
                        classic::DollRules, classic::AcidRules, classic::BlastRules> == 106,
              "the arguments for a lost cave must take account of every setting");

// The codes of the elements that the arguments were written for. A new element has a code of its
// own, so no cave in which it may appear is called lost until its code is added here.
constexpr std::string_view understood_codes =
    " .wWMrRdDP(*)@XYHIQoOqCbBcasxveFG1234567890hijklmnp,E#=:uy&-!+ZTKt>]}?SAfz%$JLNUV^~<[{/";

constexpr int blast_cells = 9;
constexpr int bomb_cells = 5;

// Calls `gives(product, count)` for all that an element may turn into or make by its own rule. One
// cell gives only one of its products, up to `count` times over. Exits open only for the quota,
// which is argued elsewhere.
template <typename Gives>
void for_each_own_product(Element element, const Settings& settings, Gives gives) {
  const classic::Facts& facts = facts_of(element);
  const classic::RockRules& rock =
      facts.look.thing == Thing::boulder ? settings.boulder : settings.diamond;
  switch (facts.behaviour) {
    case Behaviour::rest:
      gives(rock.moving, 1);
      gives(element == Element::boulder ? rock.stopped : element, 1);  // It may be pushed.
      break;
    case Behaviour::fall:
      gives(rock.stopped, 1);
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
      const bool firefly = facts.look.thing == Thing::firefly;
      gives(firefly ? settings.flies.firefly_blast : settings.flies.butterfly_blast, blast_cells);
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
  if (element == Element::falling_boulder && mills) {
    gives(settings.boulder.milled, 1);
  } else if (element == Element::falling_diamond && mills) {
    gives(settings.diamond.milled, 1);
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
    if (passage.in == element && prospects.possible[Element::slime]) {
      gives(passage.out, 1);
    }
  }
}

// Slime that lets other things through could move the miner, or make something out of nothing.
bool slime_passes_only_rocks(const Settings& settings) {
  return std::ranges::all_of(settings.slime.passages, [](classic::Passage passage) {
    const Behaviour behaviour = facts_of(passage.in).behaviour;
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
      (!prospects.possible[Element::slime] || slime_passes_only_rocks(state.settings)) &&
      std::ranges::all_of(all_elements, [&](Element element) {
        return !prospects.possible[element] || element == Element::ruin ||
               element == Element::none ||
               understood_codes.find(symbol_of(element)) != std::string_view::npos;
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
