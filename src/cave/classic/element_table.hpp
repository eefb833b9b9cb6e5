// One row for each element of the classic rules. element_facts.hpp explains the columns.
#pragma once

#include <array>

#include "cave/classic/element_facts.hpp"

namespace rockfall::classic::table {

using namespace trait;
using enum Behaviour;
using enum Direction;
using E = Element;
using T = Thing;

constexpr Tile staged(Thing thing, std::uint8_t stage) {
  return {.thing = thing, .stage = stage};
}

constexpr Tile falling(Thing thing) {
  return {.thing = thing, .falling = true};
}

// clang-format off
inline constexpr std::array<Facts, element_count> rows{{
  {E::space,                   "SPACE",                   ' ', "Space",                      {T::space}, mapped | empty | soft | diggable},
  {E::dirt,                    "DIRT",                    '.', "Dirt",                       {T::dirt}, mapped | soft | diggable},
  {E::wall,                    "WALL",                    'w', "Brick wall",                 {T::wall}, mapped | rounded},
  {E::steel,                   "STEELWALL",               'W', "Steel wall",                 {T::steel}, mapped | blastproof},
  {E::magic_wall,              "MAGICWALL",               'M', "Magic wall",                 {T::magic_wall}, mapped},
  {E::boulder,                 "BOULDER",                 'r', "Boulder",                    {T::boulder}, mapped | rounded | settles, rest, 156, E::falling_boulder},
  {E::falling_boulder,         "BOULDERf",                'R', "Falling boulder",            falling(T::boulder), mapped | settles, fall, 156, E::boulder},
  {E::diamond,                 "DIAMOND",                 'd', "Diamond",                    {T::diamond}, mapped | rounded | settles, rest, 156, E::falling_diamond},
  {E::falling_diamond,         "DIAMONDf",                'D', "Falling diamond",            falling(T::diamond), mapped | settles, fall, 156, E::diamond},
  {E::entrance,                "INBOX",                   'P', "Miner",                      {T::entrance}, mapped, wait_to_hatch, 0, E::hatching_1},
  {E::hatching_1,              "GUYBIRTH1",               '(', "",                           staged(T::hatching, 1), person, hatch, 0, E::hatching_2},
  {E::hatching_2,              "GUYBIRTH2",               '*', "",                           staged(T::hatching, 2), person, hatch, 0, E::hatching_3},
  {E::hatching_3,              "GUYBIRTH3",               ')', "",                           staged(T::hatching, 3), person, hatch, 0, E::miner},
  {E::miner,                   "GUY",                     '@', "",                           {T::miner}, person | bait | fragile | settles, follow_input, 32},
  {E::exit,                    "OUTBOX",                  'X', "Exit",                       {T::exit}, mapped, open, 0, E::open_exit},
  {E::open_exit,               "OUTBOXopen",              'Y', "",                           staged(T::exit, 1)},
  {E::hidden_exit,             "HIDDENOUTBOX",            'H', "Hidden exit",                {T::steel}, mapped, open, 0, E::open_hidden_exit},
  {E::open_hidden_exit,        "HIDDENOUTBOXopen",        'I', "",                           {T::steel}},
  {E::firefly_left,            "FIREFLYl",                'Q', "Firefly, facing left",       {T::firefly, left}, mapped | fragile | settles, fly, 384, E::firefly_up},
  {E::firefly_up,              "FIREFLYu",                'o', "Firefly, facing up",         {T::firefly, up}, mapped | fragile | settles, fly, 384, E::firefly_right},
  {E::firefly_right,           "FIREFLYr",                'O', "Firefly, facing right",      {T::firefly, right}, mapped | fragile | settles, fly, 384, E::firefly_down},
  {E::firefly_down,            "FIREFLYd",                'q', "Firefly, facing down",       {T::firefly, down}, mapped | fragile | settles, fly, 384, E::firefly_left},
  {E::butterfly_left,          "BUTTERFLYl",              'C', "Butterfly, facing left",     {T::butterfly, left}, mapped | fragile | settles | turns_right, fly, 384, E::butterfly_up},
  {E::butterfly_up,            "BUTTERFLYu",              'b', "Butterfly, facing up",       {T::butterfly, up}, mapped | fragile | settles | turns_right, fly, 384, E::butterfly_right},
  {E::butterfly_right,         "BUTTERFLYr",              'B', "Butterfly, facing right",    {T::butterfly, right}, mapped | fragile | settles | turns_right, fly, 384, E::butterfly_down},
  {E::butterfly_down,          "BUTTERFLYd",              'c', "Butterfly, facing down",     {T::butterfly, down}, mapped | fragile | settles | turns_right, fly, 384, E::butterfly_left},
  {E::amoeba,                  "AMOEBA",                  'a', "Amoeba",                     {T::amoeba}, mapped | bait | settles, spread, 260},
  {E::slime,                   "SLIME",                   's', "Slime",                      {T::slime}, mapped, seep, 211},
  {E::wall_growing_sideways,   "HEXPANDINGWALL",          'x', "Wall, growing sideways",     {T::growing_wall, right}, mapped | settles, grow, 111},
  {E::wall_growing_upright,    "VEXPANDINGWALL",          'v', "Wall, growing up and down",  {T::growing_wall, down}, mapped | settles, grow, 111},
  {E::wall_growing_everywhere, "EXPANDINGWALL",           'e', "Wall, growing every way",    {T::growing_wall}, mapped | settles, grow, 111},
  {E::doll,                    "DUMMY",                   'F', "Voodoo doll",                {T::doll}, mapped | bait},
  {E::gravestone,              "GRAVESTONE",              'G', "Gravestone",                 {T::gravestone}, mapped | blastproof},
  {E::explosion_1,             "EXPLOSION1",              '1', "Blast",                      staged(T::explosion, 1), settles | brief, age, 280, E::explosion_2},
  {E::explosion_2,             "EXPLOSION2",              '2', "",                           staged(T::explosion, 2), 0, age, 280, E::explosion_3},
  {E::explosion_3,             "EXPLOSION3",              '3', "Blast, half over",           staged(T::explosion, 3), 0, age, 280, E::explosion_4},
  {E::explosion_4,             "EXPLOSION4",              '4', "Blast, fading",              staged(T::explosion, 4), 0, age, 280, E::explosion_5},
  {E::explosion_5,             "EXPLOSION5",              '5', "",                           staged(T::explosion, 5), 0, age, 280, E::space},
  {E::new_diamond_1,           "DIAMONDBIRTH1",           '6', "Diamond forming",            staged(T::new_diamond, 1), settles | brief, age, 280, E::new_diamond_2},
  {E::new_diamond_2,           "DIAMONDBIRTH2",           '7', "",                           staged(T::new_diamond, 2), 0, age, 280, E::new_diamond_3},
  {E::new_diamond_3,           "DIAMONDBIRTH3",           '8', "",                           staged(T::new_diamond, 3), 0, age, 280, E::new_diamond_4},
  {E::new_diamond_4,           "DIAMONDBIRTH4",           '9', "",                           staged(T::new_diamond, 4), 0, age, 280, E::new_diamond_5},
  {E::new_diamond_5,           "DIAMONDBIRTH5",           '0', "",                           staged(T::new_diamond, 5), 0, age, 280, E::diamond},
  {E::new_boulder_1,           "BOULDERBIRTH1",           'h', "Boulder forming",            staged(T::new_boulder, 1), settles, age, 280, E::new_boulder_2},
  {E::new_boulder_2,           "BOULDERBIRTH2",           'i', "",                           staged(T::new_boulder, 2), 0, age, 280, E::new_boulder_3},
  {E::new_boulder_3,           "BOULDERBIRTH3",           'j', "",                           staged(T::new_boulder, 3), 0, age, 280, E::new_boulder_4},
  {E::new_boulder_4,           "BOULDERBIRTH4",           'k', "",                           staged(T::new_boulder, 4), 0, age, 280, E::boulder},
  {E::new_steel_1,             "STEELWALLBIRTH1",         'l', "Steel forming",              staged(T::new_steel, 1), settles, age, 280, E::new_steel_2},
  {E::new_steel_2,             "STEELWALLBIRTH2",         'm', "",                           staged(T::new_steel, 2), 0, age, 280, E::new_steel_3},
  {E::new_steel_3,             "STEELWALLBIRTH3",         'n', "",                           staged(T::new_steel, 3), 0, age, 280, E::new_steel_4},
  {E::new_steel_4,             "STEELWALLBIRTH4",         'p', "",                           staged(T::new_steel, 4), 0, age, 280, E::steel},
  {E::other_dirt,              "DIRT2",                   ',', "Other dirt",                 {T::other_dirt}, soft | diggable},
  {E::brittle_steel,           "STEELWALLDESTRUCTABLE",   'E', "Brittle steel",              {T::steel}, mapped},
  {E::false_steel,             "STEELWALLEATABLE",        '#', "False steel",                {T::steel}, diggable},
  {E::false_wall,              "WALLEATABLE",             '=', "False wall",                 {T::wall}, diggable},
  {E::glued_dirt,              "GLUEDDIRT",               ':', "Glued dirt",                 {T::dirt}},
  {E::glued_boulder,           "GLUEDBOULDER",            'u', "Glued boulder",              {T::boulder}, rounded},
  {E::glued_diamond,           "GLUEDDIAMOND",            'y', "Glued diamond",              {T::diamond}, rounded},
  {E::decoy,                   "GUYGLUED",                '&', "Decoy",                      {T::miner}, bait | fragile},
  {E::steel_growing_sideways,  "HEXPANDINGSTEELWALL",     '-', "Steel, growing sideways",    {T::growing_steel, right}, blastproof | settles, grow, 111},
  {E::steel_growing_upright,   "VEXPANDINGSTEELWALL",     '!', "Steel, growing up and down", {T::growing_steel, down}, blastproof | settles, grow, 111},
  {E::steel_growing_everywhere, "EXPANDINGSTEELWALL",      '+', "Steel, growing every way",   {T::growing_steel}, blastproof | settles, grow, 111},
  {E::box,                     "SOKOBANBOX",              'Z', "Box",                        {T::box}},
  {E::trapped_diamond,         "TRAPPEDDIAMOND",          'T', "Trapped diamond",            {T::trapped_diamond}, blastproof, await_key, 0, E::diamond},
  {E::key,                     "DIAMONDRELEASEKEY",       'K', "Key",                        {T::key}},
  {E::clock,                   "CLOCK",                   't', "Clock",                      {T::clock}},
  {E::new_clock_1,             "CLOCKBIRTH1",             '>', "Clock forming",              staged(T::new_clock, 1), settles, age, 280, E::new_clock_2},
  {E::new_clock_2,             "CLOCKBIRTH2",             ']', "",                           staged(T::new_clock, 2), 0, age, 280, E::new_clock_3},
  {E::new_clock_3,             "CLOCKBIRTH3",             '}', "",                           staged(T::new_clock, 3), 0, age, 280, E::new_clock_4},
  {E::new_clock_4,             "CLOCKBIRTH4",             '?', "",                           staged(T::new_clock, 4), 0, age, 280, E::clock},
  {E::sweet,                   "SWEET",                   'S', "Sweet",                      {T::sweet}},
  {E::acid,                    "ACID",                    'A', "Acid",                       {T::acid}, settles, corrode, 128},
  {E::fly_switch,              "FIREFLYBUTTERFLYSWITCH",  'f', "Fly switch",                 {T::fly_switch}},
  {E::wall_switch,             "EXPANDINGWALLSWITCH",     'z', "Wall switch",                {T::wall_switch}},
  {E::bomb,                    "BOMB",                    '%', "Bomb",                       {T::bomb}, 0, idle, 0, E::miner_with_bomb},
  {E::miner_with_bomb,         "GUYBOMB",                 '$', "",                           staged(T::miner, 1), person | bait | fragile | settles, follow_input, 25},
  {E::lit_bomb_1,              "IGNITEDBOMB1",            'J', "Lit bomb",                   staged(T::lit_bomb, 1), brief, age, 0, E::lit_bomb_2},
  {E::lit_bomb_2,              "IGNITEDBOMB2",            'L', "",                           staged(T::lit_bomb, 2), 0, age, 0, E::lit_bomb_3},
  {E::lit_bomb_3,              "IGNITEDBOMB3",            'N', "",                           staged(T::lit_bomb, 3), 0, age, 0, E::lit_bomb_4},
  {E::lit_bomb_4,              "IGNITEDBOMB4",            'U', "",                           staged(T::lit_bomb, 4), 0, age, 0, E::lit_bomb_5},
  {E::lit_bomb_5,              "IGNITEDBOMB5",            'V', "",                           staged(T::lit_bomb, 5), 0, age, 0, E::lit_bomb_6},
  {E::lit_bomb_6,              "IGNITEDBOMB6",            '^', "",                           staged(T::lit_bomb, 6), 0, age, 0, E::lit_bomb_7},
  {E::lit_bomb_7,              "IGNITEDBOMB7",            '~', "",                           staged(T::lit_bomb, 7), 0, age, 0, E::bomb_blast_1},
  {E::bomb_blast_1,            "BOMBEXPLOSION1",          '<', "Bomb blast",                 staged(T::bomb_blast, 1), settles, age, 280, E::bomb_blast_2},
  {E::bomb_blast_2,            "BOMBEXPLOSION2",          '[', "",                           staged(T::bomb_blast, 2), 0, age, 280, E::bomb_blast_3},
  {E::bomb_blast_3,            "BOMBEXPLOSION3",          '{', "",                           staged(T::bomb_blast, 3), 0, age, 280, E::bomb_blast_4},
  {E::bomb_blast_4,            "BOMBEXPLOSION4",          '/', "",                           staged(T::bomb_blast, 4), 0, age, 280, E::wall},
  {E::ruin,                    "",                        253, "",                           {T::gravestone}, blastproof, idle, 0, E::gravestone},
  {E::none,                    "NONE",                    255, "Nothing",                    {T::space}},
}};
// clang-format on

}  // namespace rockfall::classic::table
