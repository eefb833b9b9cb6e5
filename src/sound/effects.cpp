#include "sound/effects.hpp"

#include <algorithm>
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

struct ClipMix {
  Clip clip = Clip::dig;
  MixSettings settings;
};

// clang-format off
constexpr std::array clip_mixes{
    ClipMix{Clip::dig, {.gain = 0.28F, .share = action, .tuned = false, .least_gap = 0.04F}},
    ClipMix{Clip::step, {.gain = 0.22F, .share = action, .tuned = false, .least_gap = 0.04F}},
    ClipMix{Clip::push, {.gain = 0.3F, .share = action, .tuned = false, .least_gap = 0.08F}},
    ClipMix{Clip::boulder_landing, {.gain = 0.42F, .share = background, .tuned = false, .least_gap = 0.06F}},
    ClipMix{Clip::heavy_landing, {.gain = 0.42F, .share = background, .tuned = false, .least_gap = 0.06F}},
    ClipMix{Clip::diamond_landing, {.gain = 0.12F, .share = background, .least_gap = 0.06F}},
    ClipMix{Clip::explosion, {.gain = 0.8F, .share = action, .tuned = false, .least_gap = 0.1F}},
    ClipMix{Clip::collect, {.gain = 0.26F, .share = reward}},
    ClipMix{Clip::hatching, {.gain = 0.26F, .share = reward}},
    ClipMix{Clip::pickup, {.gain = 0.26F, .share = reward}},
    ClipMix{Clip::teleport, {.gain = 0.26F, .share = reward}},
    ClipMix{Clip::door, {.gain = 0.26F, .share = reward}},
    ClipMix{Clip::snap, {.gain = 0.24F, .share = action, .tuned = false, .least_gap = 0.04F}},
    ClipMix{Clip::pound, {.gain = 0.24F, .share = action, .tuned = false, .least_gap = 0.04F}},
    ClipMix{Clip::rocket, {.gain = 0.24F, .share = action, .tuned = false, .least_gap = 0.04F}},
    ClipMix{Clip::stir, {.gain = 0.24F, .share = action, .tuned = false, .least_gap = 0.04F}},
    ClipMix{Clip::amoeba, {.gain = 0.11F, .share = background, .tuned = false, .least_gap = 0.4F}},
    ClipMix{Clip::water, {.gain = 0.11F, .share = background, .tuned = false, .least_gap = 0.4F}},
    ClipMix{Clip::slime, {.gain = 0.18F, .share = background, .tuned = false, .least_gap = 0.15F}},
    ClipMix{Clip::soft_landing, {.gain = 0.18F, .share = background, .tuned = false, .least_gap = 0.15F}},
    ClipMix{Clip::pop, {.gain = 0.18F, .share = background, .tuned = false, .least_gap = 0.15F}},
    ClipMix{Clip::crack, {.gain = 0.18F, .share = background, .tuned = false, .least_gap = 0.15F}},
    ClipMix{Clip::acid, {.gain = 0.1F, .share = background, .tuned = false, .least_gap = 0.35F}},
    ClipMix{Clip::bite, {.gain = 0.1F, .share = background, .tuned = false, .least_gap = 0.35F}},
    ClipMix{Clip::sizzle, {.gain = 0.1F, .share = background, .tuned = false, .least_gap = 0.35F}},
    ClipMix{Clip::replicate, {.gain = 0.1F, .share = background, .tuned = false, .least_gap = 0.35F}},
    ClipMix{Clip::wall_growing, {.gain = 0.16F, .share = background, .tuned = false, .least_gap = 0.3F}},
    ClipMix{Clip::milling, {.gain = 0.13F, .share = background, .least_gap = 0.2F}},
    ClipMix{Clip::lever, {.gain = 0.24F, .share = action, .least_gap = 0.1F}},
    ClipMix{Clip::fuse, {.gain = 0.2F, .share = action, .tuned = false}},
    ClipMix{Clip::moo, {.gain = 0.16F, .share = background, .tuned = false, .least_gap = 3}},
    ClipMix{Clip::wail, {.gain = 0.34F, .share = action, .least_gap = 0.3F}},
    ClipMix{Clip::gravity, {.gain = 0.34F, .share = action, .least_gap = 0.3F}},
    ClipMix{Clip::clock, {.gain = 0.34F}},
    ClipMix{Clip::menu_move, {.gain = 0.12F, .least_gap = 0.03F}},
    ClipMix{Clip::rewind, {.gain = 0.13F, .share = action, .least_gap = 0.14F}},
    ClipMix{Clip::hint, {.gain = 0.17F}},
    ClipMix{Clip::menu_choose, {.gain = 0.17F}},
    ClipMix{Clip::menu_back, {.gain = 0.17F}},
    ClipMix{Clip::cave_start, {.gain = 0.22F}},
    ClipMix{Clip::mallet, {.gain = 0.22F}},
    ClipMix{Clip::music_box, {.gain = 0.22F}},
    ClipMix{Clip::pluck, {.gain = 0.22F}},
    ClipMix{Clip::pad, {.gain = 0.22F}},
    ClipMix{Clip::extra_life, {.gain = 0.3F}},
    ClipMix{Clip::time_out, {.gain = 0.3F}},
    ClipMix{Clip::game_over, {.gain = 0.3F}},
    ClipMix{Clip::exit_opening, {.gain = 0.38F}},
    ClipMix{Clip::death, {.gain = 0.38F}},
    ClipMix{Clip::win, {.gain = 0.38F}},
};
// clang-format on
static_assert(clip_mixes.size() == clip_count);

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
  return std::ranges::find(clip_mixes, clip, &ClipMix::clip)->settings;
}

}  // namespace rockfall::sound
