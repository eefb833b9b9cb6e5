// What a cell holds under the classic rules, with one table of every element's traits.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "cave/view.hpp"

namespace rockfall::classic {

// Numbered stages follow one another, and the flies face left, up, right and down.
// clang-format off
enum class Element : std::uint8_t {
  space, dirt, wall, steel, magic_wall,
  boulder, falling_boulder, diamond, falling_diamond,
  entrance, hatching_1, hatching_2, hatching_3, miner,
  exit, open_exit, hidden_exit, open_hidden_exit,
  firefly_left, firefly_up, firefly_right, firefly_down,
  butterfly_left, butterfly_up, butterfly_right, butterfly_down,
  amoeba, slime, wall_growing_sideways, wall_growing_upright, wall_growing_everywhere,
  doll, gravestone,
  explosion_1, explosion_2, explosion_3, explosion_4, explosion_5,
  new_diamond_1, new_diamond_2, new_diamond_3, new_diamond_4, new_diamond_5,
  new_boulder_1, new_boulder_2, new_boulder_3, new_boulder_4,
  new_steel_1, new_steel_2, new_steel_3, new_steel_4,
  other_dirt, brittle_steel, false_steel, false_wall,
  glued_dirt, glued_boulder, glued_diamond, decoy,
  steel_growing_sideways, steel_growing_upright, steel_growing_everywhere,
  box, trapped_diamond, key,
  clock, new_clock_1, new_clock_2, new_clock_3, new_clock_4,
  sweet, acid, fly_switch, wall_switch, bomb, miner_with_bomb,
  lit_bomb_1, lit_bomb_2, lit_bomb_3, lit_bomb_4, lit_bomb_5, lit_bomb_6, lit_bomb_7,
  bomb_blast_1, bomb_blast_2, bomb_blast_3, bomb_blast_4,
  ruin,  // A wrecked doll, until the end of its frame. No file can name it.
  none,  // Paints nothing and matches nothing. It is never in a grid.
};
// clang-format on

using Traits = std::uint8_t;

namespace trait {
inline constexpr Traits round = 1;     // Boulders and diamonds roll off it.
inline constexpr Traits soft = 2;      // Amoeba grows into it.
inline constexpr Traits bait = 4;      // A fly beside it blows up.
inline constexpr Traits fragile = 8;   // It blows up when something falls on it.
inline constexpr Traits proof = 16;    // Blasts leave it alone.
inline constexpr Traits settles = 32;  // Written in play, it is fresh: it misses its next turn.
inline constexpr Traits mapped = 64;   // Its code is also its symbol in a map.
}  // namespace trait

// What an element does on its turn.
enum class Behaviour : std::uint8_t {
  idle,
  rest,
  fall,
  wait_to_hatch,
  hatch,
  obey,
  open,
  fly,
  spread,
  seep,
  grow,
  age,
  corrode,
  await_key,
};

struct Facts {
  std::string_view name;  // As in files.
  char code = ' ';        // As in hashes and printed grids.
  Tile look;
  Traits traits = 0;
  Behaviour behaviour = Behaviour::idle;
  std::uint16_t cost = 0;  // Microseconds that its turn took on the original machine.
};

namespace table {

using namespace trait;
using enum Behaviour;
using enum Direction;

constexpr Facts stage(std::string_view name, char code, Thing thing, std::uint8_t number) {
  return {name, code, {.thing = thing, .stage = number}, number == 1 ? settles : Traits{},
          age,  280};
}

constexpr Facts fuse(std::string_view name, char code, std::uint8_t number) {
  return {name, code, {.thing = Thing::lit_bomb, .stage = number}, 0, age};
}

constexpr Facts flying(std::string_view name, char code, Thing thing, Direction facing) {
  return {name, code, {thing, facing}, mapped | fragile | settles, fly, 384};
}

// In the order of `Element`.
// clang-format off
inline constexpr std::array<Facts, static_cast<std::size_t>(Element::none) + 1> rows{{
    {"SPACE",            ' ', {Thing::space},               mapped | soft},
    {"DIRT",             '.', {Thing::dirt},                mapped | soft},
    {"WALL",             'w', {Thing::wall},                mapped | trait::round},
    {"STEELWALL",        'W', {Thing::steel},               mapped | proof},
    {"MAGICWALL",        'M', {Thing::magic_wall},          mapped},
    {"BOULDER",          'r', {Thing::boulder},             mapped | trait::round | settles, rest, 156},
    {"BOULDERf",         'R', {Thing::boulder, none, true}, mapped | settles, fall, 156},
    {"DIAMOND",          'd', {Thing::diamond},             mapped | trait::round | settles, rest, 156},
    {"DIAMONDf",         'D', {Thing::diamond, none, true}, mapped | settles, fall, 156},
    {"INBOX",            'P', {Thing::entrance},            mapped, wait_to_hatch},
    {"GUYBIRTH1",        '(', {.thing = Thing::hatching, .stage = 1}, 0, hatch},
    {"GUYBIRTH2",        '*', {.thing = Thing::hatching, .stage = 2}, 0, hatch},
    {"GUYBIRTH3",        ')', {.thing = Thing::hatching, .stage = 3}, 0, hatch},
    {"GUY",              '@', {Thing::miner},               bait | fragile | settles, obey, 32},
    {"OUTBOX",           'X', {Thing::exit},                mapped, open},
    {"OUTBOXopen",       'Y', {Thing::exit}},
    {"HIDDENOUTBOX",     'H', {Thing::steel},               mapped, open},
    {"HIDDENOUTBOXopen", 'I', {Thing::steel}},
    flying("FIREFLYl",   'Q', Thing::firefly, left),
    flying("FIREFLYu",   'o', Thing::firefly, up),
    flying("FIREFLYr",   'O', Thing::firefly, right),
    flying("FIREFLYd",   'q', Thing::firefly, down),
    flying("BUTTERFLYl", 'C', Thing::butterfly, left),
    flying("BUTTERFLYu", 'b', Thing::butterfly, up),
    flying("BUTTERFLYr", 'B', Thing::butterfly, right),
    flying("BUTTERFLYd", 'c', Thing::butterfly, down),
    {"AMOEBA",           'a', {Thing::amoeba},              mapped | bait | settles, spread, 260},
    {"SLIME",            's', {Thing::slime},               mapped, seep, 211},
    {"HEXPANDINGWALL",   'x', {Thing::growing_wall, right}, mapped | settles, grow, 111},
    {"VEXPANDINGWALL",   'v', {Thing::growing_wall, down},  mapped | settles, grow, 111},
    {"EXPANDINGWALL",    'e', {Thing::growing_wall},        mapped | settles, grow, 111},
    {"DUMMY",            'F', {Thing::doll},                mapped | bait},
    {"GRAVESTONE",       'G', {Thing::gravestone},          mapped | proof},
    stage("EXPLOSION1",      '1', Thing::explosion, 1),
    stage("EXPLOSION2",      '2', Thing::explosion, 2),
    stage("EXPLOSION3",      '3', Thing::explosion, 3),
    stage("EXPLOSION4",      '4', Thing::explosion, 4),
    stage("EXPLOSION5",      '5', Thing::explosion, 5),
    stage("DIAMONDBIRTH1",   '6', Thing::new_diamond, 1),
    stage("DIAMONDBIRTH2",   '7', Thing::new_diamond, 2),
    stage("DIAMONDBIRTH3",   '8', Thing::new_diamond, 3),
    stage("DIAMONDBIRTH4",   '9', Thing::new_diamond, 4),
    stage("DIAMONDBIRTH5",   '0', Thing::new_diamond, 5),
    stage("BOULDERBIRTH1",   'h', Thing::new_boulder, 1),
    stage("BOULDERBIRTH2",   'i', Thing::new_boulder, 2),
    stage("BOULDERBIRTH3",   'j', Thing::new_boulder, 3),
    stage("BOULDERBIRTH4",   'k', Thing::new_boulder, 4),
    stage("STEELWALLBIRTH1", 'l', Thing::new_steel, 1),
    stage("STEELWALLBIRTH2", 'm', Thing::new_steel, 2),
    stage("STEELWALLBIRTH3", 'n', Thing::new_steel, 3),
    stage("STEELWALLBIRTH4", 'p', Thing::new_steel, 4),
    {"DIRT2",                 ',', {Thing::other_dirt},           soft},
    {"STEELWALLDESTRUCTABLE", 'E', {Thing::steel},                mapped},
    {"STEELWALLEATABLE",      '#', {Thing::steel}},
    {"WALLEATABLE",           '=', {Thing::wall}},
    {"GLUEDDIRT",             ':', {Thing::dirt}},
    {"GLUEDBOULDER",          'u', {Thing::boulder},              trait::round},
    {"GLUEDDIAMOND",          'y', {Thing::diamond},              trait::round},
    {"GUYGLUED",              '&', {Thing::miner},                bait | fragile},
    {"HEXPANDINGSTEELWALL",   '-', {Thing::growing_steel, right}, proof | settles, grow, 111},
    {"VEXPANDINGSTEELWALL",   '!', {Thing::growing_steel, down},  proof | settles, grow, 111},
    {"EXPANDINGSTEELWALL",    '+', {Thing::growing_steel},        proof | settles, grow, 111},
    {"SOKOBANBOX",            'Z', {Thing::box}},
    {"TRAPPEDDIAMOND",        'T', {Thing::trapped_diamond},      proof, await_key},
    {"DIAMONDRELEASEKEY",     'K', {Thing::key}},
    {"CLOCK",                 't', {Thing::clock}},
    stage("CLOCKBIRTH1", '>', Thing::new_clock, 1),
    stage("CLOCKBIRTH2", ']', Thing::new_clock, 2),
    stage("CLOCKBIRTH3", '}', Thing::new_clock, 3),
    stage("CLOCKBIRTH4", '?', Thing::new_clock, 4),
    {"SWEET",                  'S', {Thing::sweet}},
    {"ACID",                   'A', {Thing::acid}, settles, corrode, 128},
    {"FIREFLYBUTTERFLYSWITCH", 'f', {Thing::fly_switch}},
    {"EXPANDINGWALLSWITCH",    'z', {Thing::wall_switch}},
    {"BOMB",                   '%', {Thing::bomb}},
    {"GUYBOMB", '$', {.thing = Thing::miner, .stage = 1}, bait | fragile | settles, obey, 25},
    fuse("IGNITEDBOMB1", 'J', 1),
    fuse("IGNITEDBOMB2", 'L', 2),
    fuse("IGNITEDBOMB3", 'N', 3),
    fuse("IGNITEDBOMB4", 'U', 4),
    fuse("IGNITEDBOMB5", 'V', 5),
    fuse("IGNITEDBOMB6", '^', 6),
    fuse("IGNITEDBOMB7", '~', 7),
    stage("BOMBEXPLOSION1", '<', Thing::bomb_blast, 1),
    stage("BOMBEXPLOSION2", '[', Thing::bomb_blast, 2),
    stage("BOMBEXPLOSION3", '{', Thing::bomb_blast, 3),
    stage("BOMBEXPLOSION4", '/', Thing::bomb_blast, 4),
    {"",     'G', {Thing::gravestone}, proof},
    {"NONE", ' ', {Thing::space}},
}};
// clang-format on

}  // namespace table

constexpr const Facts& facts_of(Element element) {
  return table::rows[static_cast<std::size_t>(element)];
}

constexpr bool is_mapped(Element element) {
  return (facts_of(element).traits & trait::mapped) != 0;
}

// The element so many places further on: a later stage, or a fly that faces another way.
constexpr Element operator+(Element element, int places) {
  return static_cast<Element>(static_cast<int>(element) + places);
}

}  // namespace rockfall::classic
