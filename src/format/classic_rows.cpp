#include "format/classic_rows.hpp"

#include <algorithm>
#include <array>

#include "format/text.hpp"

namespace rockfall::format {
namespace {
// The table has short names of its own, which the rest of the layer must not see.
namespace table {

using classic::Settings;
using enum SettingRow::Type;
using enum SettingRow::Form;
using enum SettingRow::When;

// The slot that is reached from a cave through these members.
template <auto... Members>
SettingSlot of_cave(classic::Cave& cave) {
  return &(cave.*....*Members);
}

template <int Index, auto Member>
SettingSlot passage(classic::Cave& cave) {
  return &(cave.settings.slime.passages[Index].*Member);
}

template <int Index, auto Member>
SettingSlot strewn(classic::Cave& cave) {
  return &(cave.mixture.shares[Index].*Member);
}

// clang-format off
template <auto... Members> constexpr auto rule = of_cave<&classic::Cave::settings, Members...>;
template <auto Member> constexpr auto looks = of_cave<&classic::Cave::looks, Member>;
template <auto Member> constexpr auto timing = rule<&Settings::timing, Member>;
template <auto Member> constexpr auto scoring = rule<&Settings::scoring, Member>;
template <auto Member> constexpr auto edges = rule<&Settings::edges, Member>;
template <auto Member> constexpr auto miner = rule<&Settings::miner, Member>;
template <auto Member> constexpr auto boulder = rule<&Settings::boulder, Member>;
template <auto Member> constexpr auto diamond = rule<&Settings::diamond, Member>;
template <auto Member> constexpr auto magic = rule<&Settings::magic_wall, Member>;
template <auto Member> constexpr auto amoeba = rule<&Settings::amoeba, Member>;
template <auto Member> constexpr auto slime = rule<&Settings::slime, Member>;
template <auto Member> constexpr auto flies = rule<&Settings::flies, Member>;
template <auto Member> constexpr auto dolls = rule<&Settings::dolls, Member>;
template <auto Member> constexpr auto acid = rule<&Settings::acid, Member>;
template <auto Member> constexpr auto blasts = rule<&Settings::blasts, Member>;
template <auto Member> constexpr auto milled = rule<&Settings::milled, Member>;
template <auto Member> constexpr auto second = rule<&Settings::second_amoeba, Member>;
template <auto Member> constexpr auto amoebas = rule<&Settings::amoebas, Member>;
template <auto Member> constexpr auto gravity = rule<&Settings::gravity, Member>;
template <auto Member> constexpr auto biters = rule<&Settings::biters, Member>;
template <auto Member> constexpr auto machines = rule<&Settings::machines, Member>;
template <auto Member> constexpr auto hammer = rule<&Settings::hammer, Member>;

using namespace classic;

constexpr const char* strewn_help = "What is strewn over the fill.";
constexpr const char* amount_help = "Cells in 256, counting those of the later kinds.";
constexpr const char* in_help = "What the slime lets through.";
constexpr const char* out_help = "What that comes out as.";
constexpr const char* waits_help = "Its timer waits for the miner to appear.";

constexpr auto rows = std::to_array<SettingRow>({
  {"DiamondsRequired", "Quota", "Diamonds that open the exit. 0 is all; -2 is all but two.",
   scoring<&Scoring::quota>, number, by_level, always, -999},
  {"CaveTime", "Clock", "Seconds to reach the exit.",
   timing<&Timing::seconds>, number, by_level, always, 1},
  {"FrameTime", "Speed", "Milliseconds a frame: less is faster.",
   timing<&Timing::frame_ms>, number, by_level, fixed_time, 20},
  {"CaveDelay", "Speed", "The machine's delay: less is faster.",
   timing<&Timing::delay>, number, by_level, machine_time, 0, 32},

  {"", "Score"},
  {"DiamondValue", "Diamond", "Points for a diamond.", scoring<&Scoring::diamond_value>, number},
  {"DiamondValue", "Extra diamond", "Points for one beyond the quota.",
   scoring<&Scoring::extra_diamond_value>, number},
  {"TimeValue", "Second", "Points for each second left.",
   scoring<&Scoring::second_value>, number, by_level},
  {"Intermission", "Bonus cave", "It is played once, and costs no life.",
   rule<&Settings::intermission>, flag},
  {"IntermissionProperties.instantlife", "Life on entry", "Entering a bonus cave gives a life.",
   of_cave<&classic::Cave::life_on_entry>, flag},
  {"IntermissionProperties.rewardlife", "Life for a win", "Winning a bonus cave gives a life.",
   of_cave<&classic::Cave::life_on_success>, flag},

  {"", "Time"},
  {"CaveScheduling", "Timing", "Even frames, or those of an old machine.",
   timing<&Timing::scheduling>, scheduling},
  {"PALTiming", "Long seconds", "A second lasts 1.2 real ones.", timing<&Timing::pal>, flag},
  {"HatchingDelay", "Start delay", "Frames until the miner appears.",
   timing<&Timing::hatching_frames>, number, by_level, fixed_time, 1},
  {"HatchingTime", "Start delay", "Seconds until the miner appears.",
   timing<&Timing::hatching_seconds>, number, by_level, machine_time, 1},
  {"BonusTime", "Clock bonus", "Seconds gained by taking a clock.",
   timing<&Timing::bonus_seconds>, number, by_level, always, -999},
  {"CaveMaxTime", "Longest clock", "A bonus rolls the clock over above this.",
   timing<&Timing::most_seconds>, number, part, always, 1},

  {"", "Miner"},
  {"DiagonalMovement", "Diagonals", "The miner can move diagonally.",
   miner<&MinerRules::diagonals>, flag},
  {"ActiveGuyIsFirst", "First leads", "The view follows the first of several miners.",
   miner<&MinerRules::first_leads>, flag},
  {"PushingBoulderProb", "Push", "Pushes in 1,000 that move a boulder.",
   miner<&MinerRules::push_chance>, chance},
  {"PushingBoulderProb", "Sweet push", "The same, after a sweet.",
   miner<&MinerRules::sweet_push_chance>, chance},
  {"SnapEffect", "Snap leaves", "What digging without moving leaves.",
   miner<&MinerRules::snap_leaves>, element},

  {"", "Rocks"},
  {"BOULDERfallingeffect", "Boulder falls as", "What it becomes as it starts to move.",
   boulder<&RockRules::moving>, element, effect},
  {"BOULDERbouncingeffect", "Boulder lands as", "What it becomes when it stops or is pushed.",
   boulder<&RockRules::stopped>, element, effect},
  {"DIAMONDfallingeffect", "Diamond falls as", "What it becomes as it starts to move.",
   diamond<&RockRules::moving>, element, effect},
  {"DIAMONDbouncingeffect", "Diamond lands as", "What it becomes when it stops.",
   diamond<&RockRules::stopped>, element, effect},
  {"Nut.whencrushed", "Cracked nut", "What a nut becomes under a falling boulder.",
   rule<&Settings::cracked_nut>, element},
  {"PushingMegaStonesAfterSweet", "Mega push", "After a sweet, mega boulders can be pushed.",
   miner<&MinerRules::sweet_moves_mega_boulders>, flag},

  {"", "Gravity"},
  {"Gravitation", "Gravity", "The way that things fall at the start.",
   gravity<&GravityRules::start>, direction},
  {"GravitationSwitchActive", "Switch armed", "A gravity switch works without the pot, once.",
   gravity<&GravityRules::starts_armed>, flag},
  {"GravitationChangeDelay", "Switch delay", "Seconds until gravity turns; 0 is never.",
   gravity<&GravityRules::change_seconds>, number},
  {"GravityAffectsAll", "Turns all", "Bubbles, loose walls and sleeping boulders turn too.",
   gravity<&GravityRules::affects_all>, flag},
  {"SkeletonsForPot", "Price of the pot", "Skeletons used up by stirring.",
   gravity<&GravityRules::skeletons_for_pot>, number},
  {"SkeletonsWorthDiamonds", "Skeleton's worth", "Diamonds that a skeleton counts as.",
   scoring<&Scoring::skeleton_diamonds>, number},

  {"", "Magic wall"},
  {"MagicWallTime", "Milling time", "Seconds for which it works.",
   magic<&MagicWallRules::seconds>, number, by_level},
  {"MagicWallProperties", "From a diamond", "What it makes of a diamond.",
   diamond<&RockRules::milled>, element},
  {"MagicWallProperties", "From a boulder", "What it makes of a boulder.",
   boulder<&RockRules::milled>, element},
  {"MagicWallProperties.nutto", "From a nut", "What it makes of that.",
   milled<&MilledRocks::nut>, element},
  {"MagicWallProperties.megastoneto", "From a mega boulder", "What it makes of that.",
   milled<&MilledRocks::mega_boulder>, element},
  {"MagicWallProperties.nitropackto", "From nitro", "What it makes of that.",
   milled<&MilledRocks::nitro>, element},
  {"MagicWallProperties.flyingstoneto", "From a flying boulder", "What it makes of that.",
   milled<&MilledRocks::flying_boulder>, element},
  {"MagicWallProperties.flyingdiamondto", "From a flying diamond", "What it makes of that.",
   milled<&MilledRocks::flying_diamond>, element},
  {"MagicWallProperties.zeroisinfinite", "0 is for ever", "With a time of 0 it never stops.",
   magic<&MagicWallRules::zero_is_for_ever>, flag},
  {"MagicWallProperties.waitforhatching", "Wall waits", waits_help,
   magic<&MagicWallRules::waits_for_start>, flag},
  {"MagicWallProperties.convertamoeba", "Smothers", "While it works, it smothers the amoeba.",
   magic<&MagicWallRules::smothers_amoeba>, flag},
  {"MagicWallProperties.breakscan", "Old quirk", "A rock that hits it can smother amoeba.",
   magic<&MagicWallRules::breaks_scan>, flag},

  {"", "Amoeba"},
  {"AmoebaTime", "Slow time", "Seconds before it grows fast.",
   amoeba<&AmoebaRules::slow_seconds>, number, by_level},
  {"AmoebaGrowthProb", "Slow growth", "Frames in 1,000 in which a cell tries to grow.",
   amoeba<&AmoebaRules::slow_chance>, chance},
  {"AmoebaGrowthProb", "Fast growth", "The same, after the slow time.",
   amoeba<&AmoebaRules::fast_chance>, chance},
  {"AmoebaThreshold", "Greatest size", "Cells at which it is overgrown.",
   amoeba<&AmoebaRules::threshold>, share, by_level},
  {"AMOEBABOULDEReffect", "Overgrown", "What it becomes when too big.",
   amoeba<&AmoebaRules::overgrown>, element, effect},
  {"AMOEBADIAMONDeffect", "Smothered", "What it becomes when shut in.",
   amoeba<&AmoebaRules::smothered>, element, effect},
  {"AmoebaProperties.immediately", "Always timed", "Its timer runs even while it sleeps.",
   amoebas<&SharedAmoebaRules::timer_always_runs>, flag},
  {"AmoebaProperties.waitforhatching", "Amoeba waits", waits_help,
   amoebas<&SharedAmoebaRules::waits_for_start>, flag},

  {"", "Second amoeba"},
  {"Amoeba2Time", "Slow time", "Seconds before it grows fast.",
   second<&AmoebaRules::slow_seconds>, number, by_level},
  {"Amoeba2GrowthProb", "Slow growth", "Frames in 1,000 in which a cell tries to grow.",
   second<&AmoebaRules::slow_chance>, chance},
  {"Amoeba2GrowthProb", "Fast growth", "The same, after the slow time.",
   second<&AmoebaRules::fast_chance>, chance},
  {"Amoeba2Threshold", "Greatest size", "Cells at which it is overgrown.",
   second<&AmoebaRules::threshold>, share, by_level},
  {"AMOEBA2BOULDEReffect", "Overgrown", "What it becomes when too big.",
   second<&AmoebaRules::overgrown>, element, effect},
  {"AMOEBA2DIAMONDeffect", "Smothered", "What it becomes when shut in.",
   second<&AmoebaRules::smothered>, element, effect},
  {"Amoeba2Properties.explode", "Explodes", "It blows up on touching the first amoeba.",
   amoebas<&SharedAmoebaRules::second_explodes>, flag},
  {"AMOEBA2EXPLOSIONeffect", "Blast leaves", "What is left of that blast.",
   blasts<&BlastRules::after_amoeba>, element, effect},
  {"AMOEBA2LOOKSLIKEeffect", "Disguise", "What it looks like in play.",
   looks<&Looks::second_amoeba>, sought, effect},

  {"", "Slime"},
  {"SlimePatterned", "Patterned", "It opens in the same way in every game.",
   slime<&SlimeRules::patterned>, flag, implied},
  {"SlimePermeabilityC64", "Mask", "Each bit that is set halves what passes.",
   slime<&SlimeRules::mask>, number, by_level, patterned, 0, 255},
  {"SlimePredictableC64.seed", "Pattern", "Its seed; -1 leaves it to the cave.",
   slime<&SlimeRules::seed>, number, by_level, patterned, -1, 65'535},
  {"SlimePermeability", "Openness", "Frames in 1,000 in which it is open.",
   slime<&SlimeRules::chance>, chance, by_level, unpatterned},
  {"SlimeProperties", "In 1", in_help, passage<0, &Passage::in>, sought},
  {"SlimeProperties", "Out 1", out_help, passage<0, &Passage::out>, element},
  {"SlimeProperties", "In 2", in_help, passage<1, &Passage::in>, sought},
  {"SlimeProperties", "Out 2", out_help, passage<1, &Passage::out>, element},
  {"SlimeProperties", "In 3", in_help, passage<2, &Passage::in>, sought},
  {"SlimeProperties", "Out 3", out_help, passage<2, &Passage::out>, element},

  {"", "Flies"},
  {"FireflyExplodeTo", "Firefly's blast", "What fills it.",
   flies<&FlyRules::firefly_blast>, element},
  {"ButterflyExplodeTo", "Butterfly's blast", "What fills it.",
   flies<&FlyRules::butterfly_blast>, element},
  {"AltFireflyExplodeTo", "Ember fly's blast", "What fills it.",
   flies<&FlyRules::ember_fly_blast>, element},
  {"AltButterflyExplodeTo", "Moth's blast", "What fills it.",
   flies<&FlyRules::moth_blast>, element},
  {"StoneflyExplodeTo", "Stonefly's blast", "What fills it.",
   flies<&FlyRules::stonefly_blast>, element},
  {"DragonflyExplodeTo", "Dragonfly's blast", "What fills it.",
   flies<&FlyRules::dragonfly_blast>, element},
  {"EnemyDirectionProperties.startbackwards", "Start reversed", "They fly backwards at first.",
   flies<&FlyRules::start_reversed>, flag},
  {"EnemyDirectionProperties.time", "Reverse every", "Seconds between reversals; 0 is never.",
   flies<&FlyRules::reversal_seconds>, number},
  {"EnemyDirectionProperties.changeathatching", "Reverse at start", "They also reverse as the miner appears.",
   flies<&FlyRules::reverse_at_start>, flag},

  {"", "Blasts"},
  {"ShortExplosions", "Short", "Blasts skip their first stage.", blasts<&BlastRules::brief>, flag},
  {"EXPLOSION3S", "Midway", "What follows a blast's third stage.",
   blasts<&BlastRules::after_explosion_3>, element, effect},
  {"EXPLOSIONEffect", "Blast leaves", "What is left at its end.",
   blasts<&BlastRules::after_explosion>, element, effect},
  {"DIAMONDBIRTHEffect", "Sparkle leaves", "What a forming diamond ends as.",
   blasts<&BlastRules::after_new_diamond>, element, effect},
  {"BOMBEXPLOSIONeffect", "Bomb leaves", "What is left of a bomb's blast.",
   blasts<&BlastRules::after_bomb>, element, effect},
  {"NITROEXPLOSIONeffect", "Nitro leaves", "What is left of nitro's blast.",
   blasts<&BlastRules::after_nitro>, element, effect},

  {"", "Dolls and acid"},
  {"DummyProperties.diamondcollector", "Dolls collect", "They catch falling diamonds.",
   dolls<&DollRules::catch_diamonds>, flag},
  {"DummyProperties.penalty", "Crushable", "A falling boulder ruins a doll.",
   dolls<&DollRules::crushable>, flag},
  {"DummyProperties.destructable", "Destructible", "A blast removes a doll, and leaves no ruin.",
   dolls<&DollRules::destructible>, flag},
  {"DummyProperties.alwayskillsplayer", "Harm kills", "Any harm to a doll kills the miner.",
   dolls<&DollRules::any_harm_dooms>, flag},
  {"PenaltyTime", "Penalty", "Seconds lost for a ruined doll.",
   timing<&Timing::penalty_seconds>, number, by_level},
  {"AcidProperties", "Acid eats", "What it spreads through.", acid<&AcidRules::food>, sought},
  {"AcidProperties", "Acid's pace", "Frames in 1,000 in which it spreads.",
   acid<&AcidRules::chance>, chance},
  {"ACIDEffect", "Acid leaves", "What it becomes as it spreads.",
   acid<&AcidRules::leaves>, element, effect},

  {"", "Biters, bubbles, water"},
  {"BiterProperties", "Biters' rest", "Frames between their steps.",
   biters<&BiterRules::delay>, number},
  {"BiterProperties", "Biters eat", "Their food, besides dirt.",
   biters<&BiterRules::food>, sought},
  {"BladderProperties", "Bubble trigger", "A bubble that touches it becomes a clock.",
   rule<&Settings::bubble_trigger>, sought},
  {"WaterProperties.doesnotflowdown", "Water stays up", "It never spreads downwards.",
   rule<&Settings::water_never_sinks>, flag},

  {"", "Machines and tools"},
  {"ReplicatorActive", "Replicators on", "They work from the start.",
   machines<&MachineRules::replicators_on>, flag},
  {"ReplicatorDelayFrame", "Replicators' rest", "Frames between copies.",
   machines<&MachineRules::replicator_delay>, number},
  {"ConveyorBeltActive", "Belts on", "They run from the start.",
   machines<&MachineRules::belts_on>, flag},
  {"ConveyorBeltDirection.changed", "Belts reversed", "They run backwards at first.",
   machines<&MachineRules::belts_reversed>, flag},
  {"RocketLauncher.infinite", "Endless rockets", "Firing does not use up the launcher.",
   miner<&MinerRules::endless_rockets>, flag},
  {"PneumaticHammer.frames", "Hammering", "Frames that it takes to break a wall.",
   hammer<&HammerRules::frames>, number},
  {"PneumaticHammer.wallsreappear", "Walls return", "What the hammer breaks comes back as brick.",
   hammer<&HammerRules::walls_return>, flag},
  {"PneumaticHammer.wallsreappearframes", "Return after", "Frames until it does.",
   hammer<&HammerRules::return_frames>, number, part, always, 1},

  {"", "Ground"},
  {"ExpandingWallDirection.changed", "Walls turned", "Growing walls start on their other axis.",
   rule<&Settings::walls_start_turned>, flag},
  {"BorderProperties.lineshift", "Edges shift", "Leaving by the right enters the next row.",
   edges<&Edges::line_shift>, flag},
  {"BorderProperties.objectwraparound", "Drawings wrap", "Drawing commands go round the edges.",
   edges<&Edges::drawings_wrap>, flag},
  {"BorderProperties.scan", "Live edges", "Things in the top and bottom rows move.",
   edges<&Edges::scanned>, flag},
  {"DIRTLOOKSLIKEeffect", "Dirt's disguise", "What dirt looks like in play.",
   looks<&Looks::dirt>, sought, effect},
  {"EXPANDINGWALLLOOKSLIKEeffect", "Wall's disguise", "What a growing wall looks like in play.",
   looks<&Looks::growing_wall>, sought, effect},
  {"InitialBorder", "Border", "What surrounds the fill.",
   of_cave<&classic::Cave::border>, element, part, no_map},
  {"InitialFill", "Fill", "What the cave is made of.",
   of_cave<&classic::Cave::mixture, &Mixture::base>, element, part, no_map},
  {"RandSeed", "Seed", "The fill's pattern; -1 is new in each game.",
   of_cave<&classic::Cave::mixture_seed>, number, by_level, no_map, -1, 255},
  {"RandomFill", "Kind 1", strewn_help, strewn<0, &Mixture::Share::element>, element, part, no_map},
  {"RandomFill", "Amount 1", amount_help, strewn<0, &Mixture::Share::below>, number, part, no_map, 0, 255},
  {"RandomFill", "Kind 2", strewn_help, strewn<1, &Mixture::Share::element>, element, part, no_map},
  {"RandomFill", "Amount 2", amount_help, strewn<1, &Mixture::Share::below>, number, part, no_map, 0, 255},
  {"RandomFill", "Kind 3", strewn_help, strewn<2, &Mixture::Share::element>, element, part, no_map},
  {"RandomFill", "Amount 3", amount_help, strewn<2, &Mixture::Share::below>, number, part, no_map, 0, 255},
  {"RandomFill", "Kind 4", strewn_help, strewn<3, &Mixture::Share::element>, element, part, no_map},
  {"RandomFill", "Amount 4", amount_help, strewn<3, &Mixture::Share::below>, number, part, no_map, 0, 255},
});
// clang-format on

}  // namespace table

std::span<const SettingRow> rows_named(std::string_view name, bool is_effect) {
  const auto found = std::ranges::find_if(table::rows, [&](const SettingRow& row) {
    return row.key.size() == name.size() && row.slot != nullptr &&
           row.form != SettingRow::Form::implied &&
           (row.form == SettingRow::Form::effect) == is_effect && same_word(row.key, name);
  });
  return found == table::rows.end() ? std::span<const SettingRow>() : parts_of(*found);
}

}  // namespace

std::span<const SettingRow> classic_rows() {
  return table::rows;
}

std::span<const SettingRow> rows_of_key(std::string_view key) {
  return rows_named(key, false);
}

std::span<const SettingRow> rows_of_effect(std::string_view name) {
  return rows_named(name, true);
}

std::span<const SettingRow> parts_of(const SettingRow& row) {
  const std::span<const SettingRow> all = classic_rows();
  auto first = all.begin() + (&row - all.data());
  while (first != all.begin() && first[-1].key == row.key) {
    --first;
  }
  const auto differs = [&](const SettingRow& other) { return other.key != row.key; };
  return {first, std::find_if(first, all.end(), differs)};
}

}  // namespace rockfall::format
