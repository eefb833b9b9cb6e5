// The settings of a classic cave at one level. The defaults are those of level 1.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "cave/classic/piece.hpp"

namespace rockfall::classic {

// In millionths.
using Chance = std::int32_t;
inline constexpr Chance certain = 1'000'000;

// The machine whose frame rate is copied; or `fixed`, where every frame lasts `frame_ms`.
enum class Scheduling : std::uint8_t {
  fixed,
  bd1,
  bd1_atari,
  bd2,
  plck,
  bd2_ck_atari,
  crazy_dream
};
// As in files, and in the same order.
inline constexpr std::array<std::string_view, 7> scheduling_names{
    "ms", "bd1", "bd1atari", "bd2", "plck", "bd2ckatari", "crdr7"};

// Times are in cave seconds unless named otherwise.
struct Timing {
  Scheduling scheduling = Scheduling::fixed;
  bool pal = false;  // A cave second is 1,200 ms.
  int seconds = 999;
  int most_seconds = 999;
  int frame_ms = 180;
  int delay = 0;
  int hatching_frames = 21;
  int hatching_seconds = 2;
  int bonus_seconds = 30;
  int penalty_seconds = 30;

  bool operator==(const Timing&) const = default;
};

struct Scoring {
  int quota = 10;  // Zero or less is added to the diamonds that the cave has at the start signal.
  int diamond_value = 0;
  int extra_diamond_value = 0;
  int second_value = 1;
  int skeleton_diamonds = 0;  // How many diamonds a skeleton counts as.

  bool operator==(const Scoring&) const = default;
};

struct Edges {
  bool line_shift = false;  // Leaving by the right enters the next row. Otherwise it is a torus.
  bool drawings_wrap = false;
  bool scanned = true;  // The top and bottom rows get their turns.

  bool operator==(const Edges&) const = default;
};

struct MinerRules {
  bool diagonals = false;
  bool first_leads = true;
  Chance push_chance = 250'000;
  Chance sweet_push_chance = certain;
  Element snap_leaves = Element::space;
  bool sweet_moves_mega_boulders = false;
  bool endless_rockets = false;

  bool operator==(const MinerRules&) const = default;
};

// What a boulder or a diamond becomes.
struct RockRules {
  Element moving = Element::falling_boulder;
  Element stopped = Element::boulder;
  Element milled = Element::falling_diamond;

  bool operator==(const RockRules&) const = default;
};

// What the magic wall makes of the other rocks.
struct MilledRocks {
  Element nut = Element::falling_nut;
  Element mega_boulder = Element::falling_nitro;
  Element nitro = Element::falling_mega_boulder;
  Element flying_boulder = Element::rising_diamond;
  Element flying_diamond = Element::rising_boulder;

  bool operator==(const MilledRocks&) const = default;
};

struct MagicWallRules {
  int seconds = 999;
  bool zero_is_for_ever = true;
  bool waits_for_start = false;
  bool smothers_amoeba = true;
  bool breaks_scan = false;

  bool operator==(const MagicWallRules&) const = default;
};

struct AmoebaRules {
  int slow_seconds = 999;
  Chance slow_chance = 31'250;
  Chance fast_chance = 250'000;
  int threshold = 200;  // In cells.
  Element overgrown = Element::boulder;
  Element smothered = Element::diamond;

  bool operator==(const AmoebaRules&) const = default;
};

// What goes for both kinds of amoeba.
struct SharedAmoebaRules {
  bool timer_always_runs = true;
  bool waits_for_start = false;
  bool second_explodes = true;  // When it touches the first.

  bool operator==(const SharedAmoebaRules&) const = default;
};

struct Passage {
  Piece in = Element::none;
  Element out = Element::none;

  bool operator==(const Passage&) const = default;
};

// The slime goes on with the generator as the start grid left it.
inline constexpr int no_slime_seed = -1;

struct SlimeRules {
  bool patterned = true;
  int mask = 0;
  Chance chance = certain;
  int seed = no_slime_seed;
  std::array<Passage, 3> passages{{{Element::diamond, Element::falling_diamond},
                                   {Element::boulder, Element::falling_boulder},
                                   {Element::nut, Element::falling_nut}}};

  bool operator==(const SlimeRules&) const = default;
};

struct FlyRules {
  Element firefly_blast = Element::explosion_1;
  Element butterfly_blast = Element::new_diamond_1;
  Element ember_fly_blast = Element::explosion_1;
  Element moth_blast = Element::new_diamond_1;
  Element stonefly_blast = Element::new_boulder_1;
  Element dragonfly_blast = Element::explosion_1;
  bool start_reversed = false;
  int reversal_seconds = 0;
  bool reverse_at_start = false;

  bool operator==(const FlyRules&) const = default;
};

struct DollRules {
  bool catch_diamonds = false;
  bool crushable = false;
  bool destructible = true;
  bool any_harm_dooms = false;

  bool operator==(const DollRules&) const = default;
};

struct AcidRules {
  Piece food = Element::dirt;
  Chance chance = 31'250;
  Element leaves = Element::explosion_3;

  bool operator==(const AcidRules&) const = default;
};

struct BlastRules {
  bool brief = true;  // They skip their first stage.
  Element after_explosion_3 = Element::explosion_4;
  Element after_explosion = Element::space;
  Element after_new_diamond = Element::diamond;
  Element after_bomb = Element::wall;
  Element after_amoeba = Element::space;
  Element after_nitro = Element::space;

  bool operator==(const BlastRules&) const = default;
};

struct GravityRules {
  Direction start = Direction::down;
  bool affects_all =
      true;  // Otherwise bubbles, loose walls and sleeping boulders ignore its turns.
  bool starts_armed = false;
  int change_seconds = 10;
  int skeletons_for_pot = 5;

  bool operator==(const GravityRules&) const = default;
};

struct BiterRules {
  int delay = 0;  // The frames for which they rest between steps.
  Piece food = Element::diamond;

  bool operator==(const BiterRules&) const = default;
};

struct MachineRules {
  bool replicators_on = true;
  int replicator_delay = 4;  // In frames.
  bool belts_on = true;
  bool belts_reversed = false;

  bool operator==(const MachineRules&) const = default;
};

struct HammerRules {
  int frames = 5;
  bool walls_return = false;
  int return_frames = 100;

  bool operator==(const HammerRules&) const = default;
};

struct Settings {
  bool intermission = false;
  Timing timing;
  Scoring scoring;
  Edges edges;
  MinerRules miner;
  RockRules boulder;
  RockRules diamond{Element::falling_diamond, Element::diamond, Element::falling_boulder};
  MagicWallRules magic_wall;
  MilledRocks milled;
  AmoebaRules amoeba;
  AmoebaRules second_amoeba;
  SharedAmoebaRules amoebas;
  SlimeRules slime;
  FlyRules flies;
  DollRules dolls;
  AcidRules acid;
  BlastRules blasts;
  GravityRules gravity;
  BiterRules biters;
  MachineRules machines;
  HammerRules hammer;
  bool walls_start_turned = false;
  bool water_never_sinks = false;
  Piece bubble_trigger = Element::doll;  // A bubble that touches it becomes a clock.
  Element cracked_nut = Element::cracked_nut_1;

  bool operator==(const Settings&) const = default;
};

}  // namespace rockfall::classic
