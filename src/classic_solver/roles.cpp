#include "classic_solver/roles.hpp"

#include "classic/blasts.hpp"

namespace rockfall::classic_solver {
namespace {

bool ends_as_diamond(Element element, const classic::Settings& settings) {
  // Settings can make the stages go round for ever.
  constexpr int most_stages = 20;
  for (int stage = 0; stage < most_stages; ++stage) {
    if (facts_of(element).behaviour == Behaviour::age && element != Element::lit_bomb_7) {
      element = classic::stage_after(element, settings.blasts);
    } else if (element == Element::falling_diamond) {
      element = settings.diamond.stopped;
    } else if (element == Element::falling_boulder) {
      element = settings.boulder.stopped;
    }
  }
  return element == Element::diamond;
}

Role role_of_idle(Element element) {
  const classic::Facts& facts = facts_of(element);
  if ((facts.traits & classic::trait::diggable) != 0) {
    return element == Element::space ? Role::space : Role::dirt;
  }
  switch (facts.look.thing) {
    case Thing::key:
    case Thing::sweet:
    case Thing::bomb:
      return Role::pickup;
    case Thing::box:
      return Role::box;
    case Thing::magic_wall:
      return Role::sieve;
    case Thing::dirt:
    case Thing::wall:
    case Thing::steel:
    case Thing::boulder:
    case Thing::diamond:
    case Thing::miner:
    case Thing::doll:
    case Thing::gravestone:
    case Thing::growing_wall:
    case Thing::growing_steel:
    case Thing::acid:
      return (facts.traits & classic::trait::blastproof) != 0 ? Role::steel : Role::wall;
    default:
      return Role::device;
  }
}

Role role_of(Element element, const classic::Settings& settings) {
  if (element == Element::open_exit || element == Element::open_hidden_exit) {
    return Role::exit;
  }
  const Thing thing = facts_of(element).look.thing;
  const Element blast =
      thing == Thing::firefly ? settings.flies.firefly_blast : settings.flies.butterfly_blast;
  switch (facts_of(element).behaviour) {
    case Behaviour::rest:
      return thing == Thing::diamond ? Role::diamond : Role::boulder;
    case Behaviour::fall:
      return ends_as_diamond(element, settings) ? Role::coming_diamond : Role::falling_boulder;
    case Behaviour::wait_to_hatch:
    case Behaviour::hatch:
    case Behaviour::follow_input:
      return Role::miner;
    case Behaviour::open:
      return Role::exit;
    case Behaviour::fly:
      return ends_as_diamond(blast, settings) ? Role::butterfly : Role::firefly;
    case Behaviour::spread:
      return Role::amoeba;
    case Behaviour::seep:
      return Role::sieve;
    case Behaviour::age:
      return ends_as_diamond(element, settings) ? Role::coming_diamond : Role::smoke;
    case Behaviour::await_key:
      return Role::locked_diamond;
    default:
      return role_of_idle(element);
  }
}

}  // namespace

Roles::Roles(const State& state) {
  for (const Element element : all_elements) {
    roles_[element] = role_of(element, state.settings);
    sets_[element] = set_of(roles_[element]);
  }
}

}  // namespace rockfall::classic_solver
