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
  lit_bomb_7, bomb_blast_1, bomb_blast_2, bomb_blast_3, bomb_blast_4, ruin, none,
};
// clang-format on

}  // namespace rockfall::classic
