#include "format/classic_keys.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "cave/limits.hpp"
#include "format/classic_colours.hpp"
#include "format/classic_lacking.hpp"
#include "format/classic_setting.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

using classic::Scheduling;

struct Key {
  std::string_view name;
  void (*read)(Setting&);
};

void read_effect(Setting& setting);
void read_engine(Setting& setting);

void read_mixture(Setting& setting) {
  for (classic::Mixture::Share& share : setting.cave.mixture.shares) {
    setting.element(share.element).number(share.below);
  }
}

void read_passages(Setting& setting) {
  for (classic::Passage& passage : setting.rules.slime.passages) {
    setting.sought(passage.in).product(passage.out);
  }
}

void read_threshold(Setting& setting) {
  // A larger cave is refused afterwards.
  const Size size{std::min(setting.cave.size.width, limits::cave_side),
                  std::min(setting.cave.size.height, limits::cave_side)};
  setting.parts.fraction_at(setting.cave.level, setting.rules.amoeba.threshold, size.area());
}

void read_slime_chance(Setting& setting) {
  setting.parts.fraction_at(setting.cave.level, setting.rules.slime.chance, classic::certain);
}

void read_world(Setting& setting) {
  int world = 0;
  setting.number(world);
  if (world >= 1 && world <= world_count) {
    setting.cave.looks.world = world;
  } else if (setting.parts.well_formed()) {
    setting.parts.reject("a number from 1 to 6 is needed");
  }
}

// clang-format off
constexpr auto setting_keys = std::to_array<Key>({
  {"Engine",                            read_engine},
  {"Effect",                            read_effect},
  {"Size",                              [](Setting& s) { s.size(); }},
  {"Colors",                            [](Setting& s) { s.cave.looks.tint = read_tint(s.whole_value()); }},
  {"World",                             read_world},
  {"Intermission",                      [](Setting& s) { s.flag(s.rules.intermission); }},
  {"IntermissionProperties.instantlife",[](Setting& s) { s.flag(s.cave.life_on_entry); }},
  {"IntermissionProperties.rewardlife", [](Setting& s) { s.flag(s.cave.life_on_success); }},
  {"InitialBorder",                     [](Setting& s) { s.element(s.cave.border); }},
  {"InitialFill",                       [](Setting& s) { s.element(s.cave.mixture.base); }},
  {"RandomFill",                        read_mixture},
  {"RandSeed",                          [](Setting& s) { s.by_level(s.cave.mixture_seed); }},
  {"BorderProperties.lineshift",        [](Setting& s) { s.flag(s.rules.edges.line_shift); }},
  {"BorderProperties.objectwraparound", [](Setting& s) { s.flag(s.rules.edges.drawings_wrap); }},
  {"BorderProperties.scan",             [](Setting& s) { s.flag(s.rules.edges.scanned); }},

  {"DiamondsRequired", [](Setting& s) { s.by_level(s.rules.scoring.quota); }},
  {"DiamondValue",     [](Setting& s) { s.number(s.rules.scoring.diamond_value)
                                         .number(s.rules.scoring.extra_diamond_value); }},
  {"TimeValue",        [](Setting& s) { s.by_level(s.rules.scoring.second_value); }},
  {"CaveTime",         [](Setting& s) { s.by_level(s.rules.timing.seconds); }},
  {"CaveMaxTime",      [](Setting& s) { s.number(s.rules.timing.most_seconds); }},
  {"PALTiming",        [](Setting& s) { s.flag(s.rules.timing.pal); }},
  {"CaveScheduling",   [](Setting& s) { s.scheduling(); }},
  {"FrameTime",        [](Setting& s) { s.by_level(s.rules.timing.frame_ms); }},
  {"CaveDelay",        [](Setting& s) { s.by_level(s.rules.timing.delay); }},
  {"HatchingDelay",    [](Setting& s) { s.by_level(s.rules.timing.hatching_frames); }},
  {"HatchingTime",     [](Setting& s) { s.by_level(s.rules.timing.hatching_seconds); }},
  {"PenaltyTime",      [](Setting& s) { s.by_level(s.rules.timing.penalty_seconds); }},
  {"BonusTime",        [](Setting& s) { s.by_level(s.rules.timing.bonus_seconds); }},

  {"DiagonalMovement",   [](Setting& s) { s.flag(s.rules.miner.diagonals); }},
  {"ActiveGuyIsFirst",   [](Setting& s) { s.flag(s.rules.miner.first_leads); }},
  {"PushingBoulderProb", [](Setting& s) { s.chance(s.rules.miner.push_chance)
                                           .chance(s.rules.miner.sweet_push_chance); }},
  {"SnapEffect",         [](Setting& s) { s.product(s.rules.miner.snap_leaves); }},
  {"ShortExplosions",    [](Setting& s) { s.flag(s.rules.blasts.brief); }},

  {"MagicWallTime",       [](Setting& s) { s.by_level(s.rules.magic_wall.seconds); }},
  {"MagicWallProperties", [](Setting& s) { s.product(s.rules.diamond.milled)
                                            .product(s.rules.boulder.milled); }},
  {"MagicWallProperties.zeroisinfinite",  [](Setting& s) { s.flag(s.rules.magic_wall.zero_is_for_ever); }},
  {"MagicWallProperties.waitforhatching", [](Setting& s) { s.flag(s.rules.magic_wall.waits_for_start); }},
  {"MagicWallProperties.convertamoeba",   [](Setting& s) { s.flag(s.rules.magic_wall.smothers_amoeba); }},
  {"MagicWallProperties.breakscan",       [](Setting& s) { s.flag(s.rules.magic_wall.breaks_scan); }},

  {"AmoebaTime",       [](Setting& s) { s.by_level(s.rules.amoeba.slow_seconds); }},
  {"AmoebaGrowthProb", [](Setting& s) { s.chance(s.rules.amoeba.slow_chance)
                                         .chance(s.rules.amoeba.fast_chance); }},
  {"AmoebaThreshold",  read_threshold},
  {"AmoebaProperties.immediately",     [](Setting& s) { s.flag(s.rules.amoeba.timer_always_runs); }},
  {"AmoebaProperties.waitforhatching", [](Setting& s) { s.flag(s.rules.amoeba.waits_for_start); }},

  {"SlimePermeabilityC64",     [](Setting& s) { s.by_level(s.rules.slime.mask); }},
  {"SlimePermeability",        read_slime_chance},
  {"SlimePredictableC64.seed", [](Setting& s) { s.by_level(s.rules.slime.seed); }},
  {"SlimeProperties",          read_passages},

  {"FireflyExplodeTo",   [](Setting& s) { s.product(s.rules.flies.firefly_blast); }},
  {"ButterflyExplodeTo", [](Setting& s) { s.product(s.rules.flies.butterfly_blast); }},
  {"EnemyDirectionProperties.startbackwards",   [](Setting& s) { s.flag(s.rules.flies.start_reversed); }},
  {"EnemyDirectionProperties.time",             [](Setting& s) { s.number(s.rules.flies.reversal_seconds); }},
  {"EnemyDirectionProperties.changeathatching", [](Setting& s) { s.flag(s.rules.flies.reverse_at_start); }},

  {"ExpandingWallDirection.changed",    [](Setting& s) { s.flag(s.rules.walls_start_turned); }},
  {"DummyProperties.diamondcollector",  [](Setting& s) { s.flag(s.rules.dolls.catch_diamonds); }},
  {"DummyProperties.penalty",           [](Setting& s) { s.flag(s.rules.dolls.crushable); }},
  {"DummyProperties.destructable",      [](Setting& s) { s.flag(s.rules.dolls.destructible); }},
  {"DummyProperties.alwayskillsplayer", [](Setting& s) { s.flag(s.rules.dolls.any_harm_dooms); }},
  {"AcidProperties", [](Setting& s) { s.sought(s.rules.acid.food).chance(s.rules.acid.chance); }},

  {"Gravitation",      [](Setting& s) { s.gravity(); }},
  {"SnapExplosions",   [](Setting& s) { s.obsolete(); }},
  {"BD1Scheduling",    [](Setting& s) { s.obsolete(); }},
  {"AmoebaProperties", [](Setting& s) { s.obsolete(); }},
});

constexpr auto effects = std::to_array<Key>({
  {"BOULDERfallingeffect",         [](Setting& s) { s.product(s.rules.boulder.moving); }},
  {"BOULDERbouncingeffect",        [](Setting& s) { s.product(s.rules.boulder.stopped); }},
  {"DIAMONDfallingeffect",         [](Setting& s) { s.product(s.rules.diamond.moving); }},
  {"DIAMONDbouncingeffect",        [](Setting& s) { s.product(s.rules.diamond.stopped); }},
  {"AMOEBABOULDEReffect",          [](Setting& s) { s.product(s.rules.amoeba.overgrown); }},
  {"AMOEBADIAMONDeffect",          [](Setting& s) { s.product(s.rules.amoeba.smothered); }},
  {"EXPLOSION3S",                  [](Setting& s) { s.product(s.rules.blasts.after_explosion_3); }},
  {"EXPLOSIONEffect",              [](Setting& s) { s.product(s.rules.blasts.after_explosion); }},
  {"DIAMONDBIRTHEffect",           [](Setting& s) { s.product(s.rules.blasts.after_new_diamond); }},
  {"BOMBEXPLOSIONeffect",          [](Setting& s) { s.product(s.rules.blasts.after_bomb); }},
  {"ACIDEffect",                   [](Setting& s) { s.product(s.rules.acid.leaves); }},
  {"DIRTLOOKSLIKEeffect",          [](Setting& s) { s.sought(s.cave.looks.dirt); }},
  {"EXPANDINGWALLLOOKSLIKEeffect", [](Setting& s) { s.sought(s.cave.looks.growing_wall); }},
  {"BOUNCING_BOULDER",             [](Setting& s) { s.obsolete(); }},
  {"STARTING_FALING_DIAMOND",      [](Setting& s) { s.obsolete(); }},
});
// clang-format on

const Key* find_key(std::span<const Key> table, std::string_view name) {
  const auto found =
      std::ranges::find_if(table, [&](const Key& key) { return same_word(key.name, name); });
  return found == table.end() ? nullptr : &*found;
}

void read_effect(Setting& setting) {
  const std::string_view name = setting.parts.word();
  if (const Key* effect = find_key(effects, name)) {
    setting.key = effect->name;
    setting.missing_part = "an element is needed after the effect's name";
    effect->read(setting);
  } else if (is_effect_of_lacking_element(name)) {
    setting.whole_value();
  } else {
    setting.parts.reject("Rockfall knows no effect of that name");
  }
}

void read_engine(Setting& setting) {
  classic::Settings& rules = setting.rules;
  const std::string_view engine = setting.parts.unread();
  const bool first = same_word(engine, "BD1");
  const bool kit = same_word(engine, "PLCK");
  if (!first && !kit && !same_word(engine, "BD2")) {
    setting.obsolete();
    return;
  }
  rules.edges.line_shift = true;
  rules.edges.drawings_wrap = true;
  rules.timing.pal = true;
  rules.miner.first_leads = false;
  rules.magic_wall.smothers_amoeba = false;
  rules.magic_wall.breaks_scan = rules.magic_wall.breaks_scan || first;
  rules.amoeba.timer_always_runs = first;
  setting.cave.life_on_entry = true;
  setting.cave.life_on_success = false;
  // Each engine has a timing model of its own name.
  setting.scheduling();
  if (kit) {
    rules.edges.scanned = false;
  } else {
    Parts(first ? "12 6 3 1 0" : "9 8 7 6 6").number_at(setting.cave.level, rules.timing.delay);
  }
}

// `Engine` and `Size` come before the rest, wherever they stand.
enum class Turn : std::uint8_t { engine, size, rest };

Turn turn_of(std::string_view key) {
  if (same_word(key, "Engine")) {
    return Turn::engine;
  }
  return same_word(key, "Size") ? Turn::size : Turn::rest;
}

// What the lines of one section are read into.
struct SettingsReader {
  classic::Cave& cave;
  Causes& causes;
  Omissions& omissions;
  // The last line that gave each key or effect, by its name in the tables.
  std::vector<std::pair<std::string_view, const Line*>> seen;

  void read_turn(Turn turn, LineList lines) {
    for (const Line* line : lines) {
      const std::string_view name = line->key();
      if (const Key* key = turn_of(name) == turn ? find_key(setting_keys, name) : nullptr) {
        read(*key, *line);
      }
    }
  }

  void read(const Key& key, const Line& line) {
    Parts parts(line.value());
    const std::size_t whole_length = parts.unread().size();
    Setting setting{key.name, parts, cave, causes};
    key.read(setting);
    if (whole_length == 0) {
      omissions.ignore(line, "it has no value");
    } else if (!parts.unread().empty()) {
      omissions.ignore_end(line, parts.unread(), parts.complaint());
    } else if (!parts.well_formed() && !setting.missing_part.empty()) {
      omissions.add(line.number,
                    "in " + in_quotes(line.text) + ", " + std::string(setting.missing_part));
    } else if (!setting.unknown_name.empty()) {
      omissions.add(line.number, "in " + in_quotes(line.text) + ", " +
                                     in_quotes(setting.unknown_name) +
                                     " is not an element, so it matches nothing");
    }
    if (parts.unread().size() < whole_length && setting.key != "Effect") {
      note_repeat(setting.key, line);
    }
  }

  void note_repeat(std::string_view name, const Line& line) {
    const auto earlier = std::ranges::find(seen, name, &decltype(seen)::value_type::first);
    if (earlier == seen.end()) {
      seen.emplace_back(name, &line);
      return;
    }
    if (!same_word(without_remark(earlier->second->value()), without_remark(line.value()))) {
      omissions.ignore(*earlier->second, "line " + std::to_string(line.number) + " sets it again");
    }
    earlier->second = &line;
  }
};

void set_defaults(classic::Cave& cave, Causes& causes) {
  Parts("180 160 140 120").number_at(cave.level, cave.settings.timing.frame_ms);
  cave.mixture_seed = cave.level - 1;
  cave.settings.scoring.second_value = cave.level;
  // The third slime passage turns out nuts, which the engine lacks, unless the file says otherwise.
  causes.add("NUTf", &cave.settings.slime.passages.back().out);
}

// Three keys have a side effect, whatever their values, when they are in the cave itself.
void imply(LineList own, classic::Settings& rules, Causes& causes) {
  const auto has = [&](std::string_view key) {
    return std::ranges::any_of(own, [&](const Line* line) { return same_word(line->key(), key); });
  };
  rules.slime.patterned = !has("SlimePermeability") || has("SlimePermeabilityC64");
  if (has("FrameTime")) {
    rules.timing.scheduling = Scheduling::fixed;
    causes.withdraw(&rules.timing.scheduling);
  } else if (has("CaveDelay") && rules.timing.scheduling == Scheduling::fixed) {
    rules.timing.scheduling = Scheduling::plck;
  }
}

// An element that the engine lacks does no harm in a setting that the cave never uses.
void excuse_unused(bool has_map, const classic::Cave& cave, Causes& causes) {
  for (const classic::Passage& passage : cave.settings.slime.passages) {
    if (passage.in == classic::Element::none) {
      causes.withdraw(&passage.out);
    }
  }
  if (has_map) {
    causes.withdraw(&cave.mixture.base);
    for (const classic::Mixture::Share& share : cave.mixture.shares) {
      causes.withdraw(&share.element);
    }
  }
}

}  // namespace

bool is_classic_setting(std::string_view key) {
  return find_key(setting_keys, key) != nullptr;
}

void read_classic_settings(LineList inherited, LineList own, bool has_map, classic::Cave& cave,
                           Causes& causes, Omissions& omissions) {
  set_defaults(cave, causes);
  Omissions noted_for_all_caves(0);
  SettingsReader from_game{cave, causes, noted_for_all_caves};
  for (const Turn turn : {Turn::engine, Turn::size, Turn::rest}) {
    from_game.read_turn(turn, inherited);
  }
  SettingsReader from_cave{cave, causes, omissions};
  from_cave.read_turn(Turn::engine, own);
  from_cave.read_turn(Turn::size, own);
  imply(own, cave.settings, causes);
  from_cave.read_turn(Turn::rest, own);
  excuse_unused(has_map, cave, causes);
}

Size read_classic_size(LineList inherited, LineList own) {
  classic::Cave cave;
  Causes causes;
  Omissions unwanted(0);
  SettingsReader reader{cave, causes, unwanted};
  reader.read_turn(Turn::size, inherited);
  reader.read_turn(Turn::size, own);
  return cave.size;
}

}  // namespace rockfall::format
