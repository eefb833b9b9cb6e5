#include "classic_solver/roles.hpp"

#include "classic/blasts.hpp"
#include "classic/rocks.hpp"

namespace rockfall::classic_solver {
namespace {

bool ends_as_diamond(Element element, const classic::Settings& settings) {
  // Settings can make the stages go round for ever.
  constexpr int most_stages = 20;
  for (int stage = 0; stage < most_stages; ++stage) {
    if (facts_of(element).behaviour == Behaviour::age && element != Element::lit_bomb_7) {
      element = classic::stage_after(element, settings.blasts);
    } else if (facts_of(element).behaviour == Behaviour::fall) {
      element = classic::other_form_of(element, settings);
    }
  }
  return element == Element::diamond || element == Element::flying_diamond;
}

// For an element that stays where it is, and does nothing that plans depend on.
Role role_of_fixture(Element element, const classic::Settings& settings) {
  switch (facts_of(element).look.thing) {
    case Thing::skeleton:
      return settings.scoring.skeleton_diamonds > 0 ? Role::diamond : Role::pickup;
    case Thing::key:
    case Thing::door_key:
    case Thing::sweet:
    case Thing::bomb:
    case Thing::launcher:
    case Thing::hammer:
      return Role::pickup;
    case Thing::box:
      return Role::box;
    case Thing::magic_wall:
      return Role::sieve;
    case Thing::door:
      return Role::door;
    case Thing::teleporter:
      return Role::teleporter;
    case Thing::bubble:
    case Thing::clock:
    case Thing::pot:
    case Thing::fly_switch:
    case Thing::wall_switch:
    case Thing::biter_switch:
    case Thing::gravity_switch:
    case Thing::replicator_switch:
    case Thing::belt_switch:
    case Thing::belt_reverser:
      return Role::device;
    default:
      return has_trait(element, classic::trait::blastproof) ? Role::steel : Role::wall;
  }
}

Role role_of(Element element, const classic::Settings& settings) {
  if (element == Element::open_exit || element == Element::open_hidden_exit) {
    return Role::exit;
  }
  if (has_trait(element, classic::trait::diggable) && element != Element::lava) {
    return element == Element::space ? Role::space : Role::dirt;
  }
  switch (facts_of(element).behaviour) {
    case Behaviour::rest:
    case Behaviour::doze:
    case Behaviour::chase:
      return has_trait(element, classic::trait::precious) ? Role::diamond : Role::boulder;
    case Behaviour::fall_as_nitro:
    case Behaviour::fall:
      return ends_as_diamond(element, settings) ? Role::coming_diamond : Role::falling_boulder;
    case Behaviour::wait_to_hatch:
    case Behaviour::hatch:
    case Behaviour::follow_input:
      return Role::miner;
    case Behaviour::open:
      return Role::exit;
    case Behaviour::fly:
      return ends_as_diamond(classic::filling_for(element, settings), settings) ? Role::butterfly
                                                                                : Role::firefly;
    case Behaviour::spread:
      return Role::amoeba;
    case Behaviour::seep:
      return Role::sieve;
    case Behaviour::age:
      return ends_as_diamond(element, settings) ? Role::coming_diamond : Role::smoke;
    case Behaviour::bite:
    case Behaviour::graze:
    case Behaviour::haunt:
    case Behaviour::conjure:
    case Behaviour::plunge:
    case Behaviour::soar:
    case Behaviour::detonate:
    case Behaviour::pound:
      return Role::smoke;
    case Behaviour::await_key:
      return Role::locked_diamond;
    default:
      return role_of_fixture(element, settings);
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
