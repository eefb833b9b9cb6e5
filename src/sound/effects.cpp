#include "sound/effects.hpp"

#include <array>

namespace rockfall::sound {
namespace {

struct Trigger {
  EventKind kind = EventKind::walked;
  std::optional<Thing> thing;  // Any, if none is named.
  Clip clip = Clip::step;
};

// An event makes the sound of the first row that matches it.
constexpr std::array triggers{
    Trigger{EventKind::walked, Thing::dirt, Clip::dig},
    Trigger{EventKind::walked, Thing::other_dirt, Clip::dig},
    Trigger{EventKind::walked, Thing::dirt_slope, Clip::dig},
    Trigger{EventKind::walked, Thing::dirt_ball, Clip::dig},
    Trigger{EventKind::walked, Thing::loose_dirt, Clip::dig},
    Trigger{EventKind::walked, {}, Clip::step},
    Trigger{EventKind::pushed, Thing::bubble, Clip::slime},
    Trigger{EventKind::pushed, {}, Clip::push},
    Trigger{EventKind::landed, Thing::diamond, Clip::diamond_landing},
    Trigger{EventKind::landed, Thing::flying_diamond, Clip::diamond_landing},
    Trigger{EventKind::landed, Thing::mega_boulder, Clip::heavy_landing},
    Trigger{EventKind::landed, Thing::loose_wall, Clip::heavy_landing},
    Trigger{EventKind::landed, Thing::nut, Clip::crack},
    Trigger{EventKind::landed, Thing::nitro, Clip::soft_landing},
    Trigger{EventKind::landed, Thing::dirt_ball, Clip::soft_landing},
    Trigger{EventKind::landed, Thing::loose_dirt, Clip::soft_landing},
    Trigger{EventKind::landed, {}, Clip::boulder_landing},
    Trigger{EventKind::collected, {}, Clip::collect},
    Trigger{EventKind::blast, Thing::ghost, Clip::wail},
    Trigger{EventKind::blast, {}, Clip::explosion},
    Trigger{EventKind::exit_opened, {}, Clip::exit_opening},
    Trigger{EventKind::clock, {}, Clip::clock},
    Trigger{EventKind::died, {}, Clip::death},
    Trigger{EventKind::timed_out, {}, Clip::time_out},
    Trigger{EventKind::won, {}, Clip::win},
    Trigger{EventKind::snapped, {}, Clip::snap},
    Trigger{EventKind::used, Thing::fly_switch, Clip::lever},
    Trigger{EventKind::used, Thing::wall_switch, Clip::lever},
    Trigger{EventKind::used, Thing::lit_bomb, Clip::fuse},
    Trigger{EventKind::used, Thing::biter_switch, Clip::lever},
    Trigger{EventKind::used, Thing::gravity_switch, Clip::lever},
    Trigger{EventKind::used, Thing::replicator_switch, Clip::lever},
    Trigger{EventKind::used, Thing::belt_switch, Clip::lever},
    Trigger{EventKind::used, Thing::belt_reverser, Clip::lever},
    Trigger{EventKind::used, Thing::door, Clip::door},
    Trigger{EventKind::used, Thing::pot, Clip::stir},
    Trigger{EventKind::used, {}, Clip::pickup},
    Trigger{EventKind::grew, Thing::amoeba, Clip::amoeba},
    Trigger{EventKind::grew, Thing::acid, Clip::acid},
    Trigger{EventKind::grew, Thing::second_amoeba, Clip::amoeba},
    Trigger{EventKind::grew, Thing::water, Clip::water},
    Trigger{EventKind::grew, Thing::bubble, Clip::pop},
    Trigger{EventKind::grew, {}, Clip::wall_growing},
    Trigger{EventKind::milled, {}, Clip::milling},
    Trigger{EventKind::seeped, {}, Clip::slime},
    Trigger{EventKind::hatched, {}, Clip::hatching},
    Trigger{EventKind::moved, Thing::chasing_boulder, Clip::wall_growing},
    Trigger{EventKind::emitted, Thing::rocket, Clip::rocket},
    Trigger{EventKind::emitted, {}, Clip::replicate},
    Trigger{EventKind::eaten, {}, Clip::bite},
    Trigger{EventKind::cracked, Thing::bubble, Clip::pop},
    Trigger{EventKind::cracked, Thing::wall, Clip::boulder_landing},
    Trigger{EventKind::cracked, {}, Clip::crack},
    Trigger{EventKind::pounded, {}, Clip::pound},
    Trigger{EventKind::sank, {}, Clip::sizzle},
    Trigger{EventKind::teleported, {}, Clip::teleport},
    Trigger{EventKind::penned, {}, Clip::moo},
    Trigger{EventKind::gravity_turned, {}, Clip::gravity},
};

// Shares of the headroom, for the cave's own noise, the miner's actions and the player's rewards.
constexpr float background = 0.55F;
constexpr float action = 0.75F;
constexpr float reward = 0.88F;

}  // namespace

std::optional<Clip> clip_for(const Event& event) {
  for (const Trigger& trigger : triggers) {
    if (trigger.kind == event.kind && trigger.thing.value_or(event.thing) == event.thing) {
      return trigger.clip;
    }
  }
  return std::nullopt;
}

MixSettings mix_settings_of(Clip clip) {
  switch (clip) {
    case Clip::dig:
      return {.gain = 0.28F, .share = action, .tuned = false, .least_gap = 0.04F};
    case Clip::step:
      return {.gain = 0.22F, .share = action, .tuned = false, .least_gap = 0.04F};
    case Clip::push:
      return {.gain = 0.3F, .share = action, .tuned = false, .least_gap = 0.08F};
    case Clip::boulder_landing:
    case Clip::heavy_landing:
      return {.gain = 0.42F, .share = background, .tuned = false, .least_gap = 0.06F};
    case Clip::diamond_landing:
      return {.gain = 0.12F, .share = background, .least_gap = 0.06F};
    case Clip::explosion:
      return {.gain = 0.8F, .share = action, .tuned = false, .least_gap = 0.1F};
    case Clip::collect:
    case Clip::hatching:
    case Clip::pickup:
    case Clip::teleport:
    case Clip::door:
      return {.gain = 0.26F, .share = reward};
    case Clip::snap:
    case Clip::pound:
    case Clip::rocket:
    case Clip::stir:
      return {.gain = 0.24F, .share = action, .tuned = false, .least_gap = 0.04F};
    case Clip::amoeba:
    case Clip::water:
      return {.gain = 0.11F, .share = background, .tuned = false, .least_gap = 0.4F};
    case Clip::slime:
    case Clip::soft_landing:
    case Clip::pop:
    case Clip::crack:
      return {.gain = 0.18F, .share = background, .tuned = false, .least_gap = 0.15F};
    case Clip::acid:
    case Clip::bite:
    case Clip::sizzle:
    case Clip::replicate:
      return {.gain = 0.1F, .share = background, .tuned = false, .least_gap = 0.35F};
    case Clip::wall_growing:
      return {.gain = 0.16F, .share = background, .tuned = false, .least_gap = 0.3F};
    case Clip::milling:
      return {.gain = 0.13F, .share = background, .least_gap = 0.2F};
    case Clip::lever:
      return {.gain = 0.24F, .share = action, .least_gap = 0.1F};
    case Clip::fuse:
      return {.gain = 0.2F, .share = action, .tuned = false};
    case Clip::moo:
      return {.gain = 0.16F, .share = background, .tuned = false, .least_gap = 3};
    case Clip::wail:
    case Clip::gravity:
      return {.gain = 0.34F, .share = action, .least_gap = 0.3F};
    case Clip::clock:
      return {.gain = 0.34F};
    case Clip::menu_move:
      return {.gain = 0.12F, .least_gap = 0.03F};
    case Clip::rewind:
      return {.gain = 0.13F, .share = action, .least_gap = 0.14F};
    case Clip::hint:
    case Clip::menu_choose:
    case Clip::menu_back:
      return {.gain = 0.17F};
    case Clip::cave_start:
    case Clip::mallet:
    case Clip::music_box:
    case Clip::pluck:
    case Clip::pad:
      return {.gain = 0.22F};
    case Clip::extra_life:
    case Clip::time_out:
    case Clip::game_over:
      return {.gain = 0.3F};
    case Clip::exit_opening:
    case Clip::death:
    case Clip::win:
      return {.gain = 0.38F};
  }
  return {};
}

}  // namespace rockfall::sound
