// What a cell holds under the classic rules, with one table of every element's traits.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "cave/view.hpp"

namespace rockfall::classic {

// Numbered stages follow one another, an exit's open form follows it, and the flies face left, up,
// right and down. `ruin` and `none` stay last.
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
inline constexpr Traits round = 1;        // Boulders and diamonds roll off it.
inline constexpr Traits soft = 2;         // Amoeba grows into it.
inline constexpr Traits bait = 4;         // A fly beside it blows up.
inline constexpr Traits fragile = 8;      // It blows up when something falls on it.
inline constexpr Traits blastproof = 16;  // Blasts leave it alone.
inline constexpr Traits settles = 32;     // Written in play, it is fresh: it misses its next turn.
inline constexpr Traits mapped = 64;      // Its code is also its symbol in a map.
inline constexpr Traits diggable = 128;   // The miner clears it, and nothing more happens.
}  // namespace trait

// What an element does on its turn.
enum class Behaviour : std::uint8_t {
  idle,
  rest,
  fall,
  wait_to_hatch,
  hatch,
  follow_input,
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
  // With a label, the editor offers it: in settings, and as a brush unless it is a passing stage.
  std::string_view label;
  Tile look;
  Traits traits = 0;
  Behaviour behaviour = Behaviour::idle;
  std::uint16_t cost = 0;  // Microseconds that its turn took on the original machine.
};

namespace table {

using namespace trait;
using enum Behaviour;
using enum Direction;

constexpr Facts stage(std::string_view name, char code, Thing thing, std::uint8_t number,
                      std::string_view label = "") {
  const Traits traits = number == 1 ? settles : Traits{};
  return {name, code, label, {.thing = thing, .stage = number}, traits, age, 280};
}

constexpr Facts fuse(std::string_view name, char code, std::uint8_t number,
                     std::string_view label = "") {
  return {name, code, label, {.thing = Thing::lit_bomb, .stage = number}, 0, age};
}

constexpr Facts flying(std::string_view name, char code, std::string_view label, Thing thing,
                       Direction facing) {
  return {name, code, label, {thing, facing}, mapped | fragile | settles, fly, 384};
}

// In the order of `Element`.
// clang-format off
inline constexpr std::array<Facts, static_cast<std::size_t>(Element::none) + 1> rows{{
    {"SPACE",                  ' ', "Space",                      {Thing::space}, mapped | soft | diggable},
    {"DIRT",                   '.', "Dirt",                       {Thing::dirt}, mapped | soft | diggable},
    {"WALL",                   'w', "Brick wall",                 {Thing::wall}, mapped | trait::round},
    {"STEELWALL",              'W', "Steel wall",                 {Thing::steel}, mapped | blastproof},
    {"MAGICWALL",              'M', "Magic wall",                 {Thing::magic_wall}, mapped},
    {"BOULDER",                'r', "Boulder",                    {Thing::boulder}, mapped | trait::round | settles, rest, 156},
    {"BOULDERf",               'R', "Falling boulder",            {Thing::boulder, none, true}, mapped | settles, fall, 156},
    {"DIAMOND",                'd', "Diamond",                    {Thing::diamond}, mapped | trait::round | settles, rest, 156},
    {"DIAMONDf",               'D', "Falling diamond",            {Thing::diamond, none, true}, mapped | settles, fall, 156},
    {"INBOX",                  'P', "Miner",                      {Thing::entrance}, mapped, wait_to_hatch},
    {"GUYBIRTH1",              '(', "",                           {.thing = Thing::hatching, .stage = 1}, 0, hatch},
    {"GUYBIRTH2",              '*', "",                           {.thing = Thing::hatching, .stage = 2}, 0, hatch},
    {"GUYBIRTH3",              ')', "",                           {.thing = Thing::hatching, .stage = 3}, 0, hatch},
    {"GUY",                    '@', "",                           {Thing::miner}, bait | fragile | settles, follow_input, 32},
    {"OUTBOX",                 'X', "Exit",                       {Thing::exit}, mapped, open},
    {"OUTBOXopen",             'Y', "",                           {.thing = Thing::exit, .stage = 1}},
    {"HIDDENOUTBOX",           'H', "Hidden exit",                {Thing::steel}, mapped, open},
    {"HIDDENOUTBOXopen",       'I', "",                           {Thing::steel}},
    flying("FIREFLYl",         'Q', "Firefly, facing left",       Thing::firefly, left),
    flying("FIREFLYu",         'o', "Firefly, facing up",         Thing::firefly, up),
    flying("FIREFLYr",         'O', "Firefly, facing right",      Thing::firefly, right),
    flying("FIREFLYd",         'q', "Firefly, facing down",       Thing::firefly, down),
    flying("BUTTERFLYl",       'C', "Butterfly, facing left",     Thing::butterfly, left),
    flying("BUTTERFLYu",       'b', "Butterfly, facing up",       Thing::butterfly, up),
    flying("BUTTERFLYr",       'B', "Butterfly, facing right",    Thing::butterfly, right),
    flying("BUTTERFLYd",       'c', "Butterfly, facing down",     Thing::butterfly, down),
    {"AMOEBA",                 'a', "Amoeba",                     {Thing::amoeba}, mapped | bait | settles, spread, 260},
    {"SLIME",                  's', "Slime",                      {Thing::slime}, mapped, seep, 211},
    {"HEXPANDINGWALL",         'x', "Wall, growing sideways",     {Thing::growing_wall, right}, mapped | settles, grow, 111},
    {"VEXPANDINGWALL",         'v', "Wall, growing up and down",  {Thing::growing_wall, down}, mapped | settles, grow, 111},
    {"EXPANDINGWALL",          'e', "Wall, growing every way",    {Thing::growing_wall}, mapped | settles, grow, 111},
    {"DUMMY",                  'F', "Voodoo doll",                {Thing::doll}, mapped | bait},
    {"GRAVESTONE",             'G', "Gravestone",                 {Thing::gravestone}, mapped | blastproof},
    stage("EXPLOSION1",        '1', Thing::explosion, 1, "Blast"),
    stage("EXPLOSION2",        '2', Thing::explosion, 2),
    stage("EXPLOSION3",        '3', Thing::explosion, 3, "Blast, half over"),
    stage("EXPLOSION4",        '4', Thing::explosion, 4, "Blast, fading"),
    stage("EXPLOSION5",        '5', Thing::explosion, 5),
    stage("DIAMONDBIRTH1",     '6', Thing::new_diamond, 1, "Diamond forming"),
    stage("DIAMONDBIRTH2",     '7', Thing::new_diamond, 2),
    stage("DIAMONDBIRTH3",     '8', Thing::new_diamond, 3),
    stage("DIAMONDBIRTH4",     '9', Thing::new_diamond, 4),
    stage("DIAMONDBIRTH5",     '0', Thing::new_diamond, 5),
    stage("BOULDERBIRTH1",     'h', Thing::new_boulder, 1, "Boulder forming"),
    stage("BOULDERBIRTH2",     'i', Thing::new_boulder, 2),
    stage("BOULDERBIRTH3",     'j', Thing::new_boulder, 3),
    stage("BOULDERBIRTH4",     'k', Thing::new_boulder, 4),
    stage("STEELWALLBIRTH1",   'l', Thing::new_steel, 1, "Steel forming"),
    stage("STEELWALLBIRTH2",   'm', Thing::new_steel, 2),
    stage("STEELWALLBIRTH3",   'n', Thing::new_steel, 3),
    stage("STEELWALLBIRTH4",   'p', Thing::new_steel, 4),
    {"DIRT2",                  ',', "Other dirt",                 {Thing::other_dirt}, soft | diggable},
    {"STEELWALLDESTRUCTABLE",  'E', "Brittle steel",              {Thing::steel}, mapped},
    {"STEELWALLEATABLE",       '#', "False steel",                {Thing::steel}, diggable},
    {"WALLEATABLE",            '=', "False wall",                 {Thing::wall}, diggable},
    {"GLUEDDIRT",              ':', "Glued dirt",                 {Thing::dirt}},
    {"GLUEDBOULDER",           'u', "Glued boulder",              {Thing::boulder}, trait::round},
    {"GLUEDDIAMOND",           'y', "Glued diamond",              {Thing::diamond}, trait::round},
    {"GUYGLUED",               '&', "Decoy",                      {Thing::miner}, bait | fragile},
    {"HEXPANDINGSTEELWALL",    '-', "Steel, growing sideways",    {Thing::growing_steel, right}, blastproof | settles, grow, 111},
    {"VEXPANDINGSTEELWALL",    '!', "Steel, growing up and down", {Thing::growing_steel, down}, blastproof | settles, grow, 111},
    {"EXPANDINGSTEELWALL",     '+', "Steel, growing every way",   {Thing::growing_steel}, blastproof | settles, grow, 111},
    {"SOKOBANBOX",             'Z', "Box",                        {Thing::box}},
    {"TRAPPEDDIAMOND",         'T', "Trapped diamond",            {Thing::trapped_diamond}, blastproof, await_key},
    {"DIAMONDRELEASEKEY",      'K', "Key",                        {Thing::key}},
    {"CLOCK",                  't', "Clock",                      {Thing::clock}},
    stage("CLOCKBIRTH1",       '>', Thing::new_clock, 1, "Clock forming"),
    stage("CLOCKBIRTH2",       ']', Thing::new_clock, 2),
    stage("CLOCKBIRTH3",       '}', Thing::new_clock, 3),
    stage("CLOCKBIRTH4",       '?', Thing::new_clock, 4),
    {"SWEET",                  'S', "Sweet",                      {Thing::sweet}},
    {"ACID",                   'A', "Acid",                       {Thing::acid}, settles, corrode, 128},
    {"FIREFLYBUTTERFLYSWITCH", 'f', "Fly switch",                 {Thing::fly_switch}},
    {"EXPANDINGWALLSWITCH",    'z', "Wall switch",                {Thing::wall_switch}},
    {"BOMB",                   '%', "Bomb",                       {Thing::bomb}},
    {"GUYBOMB",                '$', "",                           {.thing = Thing::miner, .stage = 1}, bait | fragile | settles, follow_input, 25},
    fuse("IGNITEDBOMB1",       'J', 1, "Lit bomb"),
    fuse("IGNITEDBOMB2",       'L', 2),
    fuse("IGNITEDBOMB3",       'N', 3),
    fuse("IGNITEDBOMB4",       'U', 4),
    fuse("IGNITEDBOMB5",       'V', 5),
    fuse("IGNITEDBOMB6",       '^', 6),
    fuse("IGNITEDBOMB7",       '~', 7),
    stage("BOMBEXPLOSION1",    '<', Thing::bomb_blast, 1, "Bomb blast"),
    stage("BOMBEXPLOSION2",    '[', Thing::bomb_blast, 2),
    stage("BOMBEXPLOSION3",    '{', Thing::bomb_blast, 3),
    stage("BOMBEXPLOSION4",    '/', Thing::bomb_blast, 4),
    {"",                       'G', "",                           {Thing::gravestone}, blastproof},
    {"NONE",                   ' ', "Nothing",                    {Thing::space}},
}};
// clang-format on

// `ruin` and `none` borrow theirs.
constexpr bool codes_differ() {
  std::array<bool, 128> taken{};
  for (std::size_t index = 0; index < static_cast<std::size_t>(Element::ruin); ++index) {
    bool& is_taken = taken[static_cast<unsigned char>(rows[index].code)];
    if (is_taken) {
      return false;
    }
    is_taken = true;
  }
  return true;
}

static_assert(codes_differ(), "each element needs a code of its own");
static_assert(rows.back().name == "NONE", "each element needs a row");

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
