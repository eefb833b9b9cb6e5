// The names of all that a cell can hold under the classic rules. element.hpp says what each is.
#pragma once

#include <cstdint>

namespace rockfall::classic {

// No rule depends on the order, and no number is ever stored. `none` stays last.
// clang-format off
enum class Element : std::uint8_t {
  space, dirt, wall, steel, magic_wall, boulder, falling_boulder, diamond, falling_diamond,
  entrance, hatching_1, hatching_2, hatching_3, miner, exit, open_exit, hidden_exit,
  open_hidden_exit, firefly_left, firefly_up, firefly_right, firefly_down, butterfly_left,
  butterfly_up, butterfly_right, butterfly_down, amoeba, slime, wall_growing_sideways,
  wall_growing_upright, wall_growing_everywhere, doll, gravestone, explosion_1, explosion_2,
  explosion_3, explosion_4, explosion_5, new_diamond_1, new_diamond_2, new_diamond_3,
  new_diamond_4, new_diamond_5, new_boulder_1, new_boulder_2, new_boulder_3, new_boulder_4,
  new_steel_1, new_steel_2, new_steel_3, new_steel_4, other_dirt, brittle_steel, false_steel,
  false_wall, glued_dirt, glued_boulder, glued_diamond, decoy, steel_growing_sideways,
  steel_growing_upright, steel_growing_everywhere, box, trapped_diamond, key, clock, new_clock_1,
  new_clock_2, new_clock_3, new_clock_4, sweet, acid, fly_switch, wall_switch, bomb,
  miner_with_bomb, lit_bomb_1, lit_bomb_2, lit_bomb_3, lit_bomb_4, lit_bomb_5, lit_bomb_6,
  lit_bomb_7, bomb_blast_1, bomb_blast_2, bomb_blast_3, bomb_blast_4, bubble, bubble_1, bubble_2,
  bubble_3, bubble_4, bubble_5, bubble_6, bubble_7, bubble_8, spout, biter_left, biter_up,
  biter_right, biter_down, biter_switch, loose_wall, falling_wall, second_amoeba, amoeba_blast_1,
  amoeba_blast_2, amoeba_blast_3, amoeba_blast_4, waiting_boulder, chasing_boulder,
  gravity_switch, pot, stirring_miner, skeleton, nitro, falling_nitro, triggered_nitro,
  nitro_blast_1, nitro_blast_2, nitro_blast_3, nitro_blast_4, ember_fly_left, ember_fly_up,
  ember_fly_right, ember_fly_down, moth_left, moth_up, moth_right, moth_down, stonefly_left,
  stonefly_up, stonefly_right, stonefly_down, key_1, key_2, key_3, door_1, door_2, door_3,
  dragonfly_left, dragonfly_up, dragonfly_right, dragonfly_down, nut, falling_nut, cracked_nut_1,
  cracked_nut_2, cracked_nut_3, cracked_nut_4, mega_boulder, falling_mega_boulder, teleporter,
  replicator, replicator_switch, lava, flying_boulder, flying_diamond, rising_boulder,
  rising_diamond, water, water_1, water_2, water_3, water_4, water_5, water_6, water_7, water_8,
  water_9, water_10, water_11, water_12, water_13, water_14, water_15, water_16,
  wall_slope_up_left, wall_slope_up_right, wall_slope_down_left, wall_slope_down_right,
  steel_slope_up_left, steel_slope_up_right, steel_slope_down_left, steel_slope_down_right,
  dirt_slope_up_left, dirt_slope_up_right, dirt_slope_down_left, dirt_slope_down_right,
  square_wall, launcher, miner_with_launcher, rocket_left, rocket_up, rocket_right, rocket_down,
  hammer, miner_hammering_left, miner_hammering_right, working_hammer_left, working_hammer_right,
  walled_diamond, walled_key_1, walled_key_2, walled_key_3, ghost, ghost_blast_1, ghost_blast_2,
  ghost_blast_3, ghost_blast_4, dirt_ball, falling_dirt_ball, loose_dirt, falling_dirt, belt_left,
  belt_right, belt_switch, belt_reverser, cow_left, cow_up, cow_right, cow_down, penned_cow_1,
  penned_cow_2, penned_cow_3, penned_cow_4, penned_cow_5, penned_cow_6, penned_cow_7, ruin,
  unknown, none,
};
// clang-format on

}  // namespace rockfall::classic
