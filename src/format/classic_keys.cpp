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

void read_world(Setting& setting) {
  int world = 0;
  setting.parts.number(world);
  if (world >= 1 && world <= world_count) {
    setting.cave.looks.world = world;
  } else if (setting.parts.well_formed()) {
    setting.parts.reject("a number from 1 to 6 is needed");
  }
}

// These keys are more than values, so the table of settings does not hold them.
// clang-format off
constexpr auto special_keys = std::to_array<Key>({
  {"Engine",           read_engine},
  {"Effect",           read_effect},
  {"Size",             [](Setting& s) { s.size(); }},
  {"Colors",           [](Setting& s) { s.cave.looks.tint = read_tint(s.whole_value()); }},
  {"World",            read_world},
  {"Gravitation",      [](Setting& s) { s.gravity(); }},
  {"SnapExplosions",   [](Setting& s) { s.obsolete(); }},
  {"BD1Scheduling",    [](Setting& s) { s.obsolete(); }},
  {"AmoebaProperties", [](Setting& s) { s.obsolete(); }},
});
// clang-format on

const Key* find_key(std::span<const Key> table, std::string_view name) {
  const auto found =
      std::ranges::find_if(table, [&](const Key& key) { return same_word(key.name, name); });
  return found == table.end() ? nullptr : &*found;
}

void read_effect(Setting& setting) {
  const std::string_view name = setting.parts.word();
  if (const auto rows = rows_of_effect(name); !rows.empty()) {
    setting.missing_part = "an element is needed after the effect's name";
    setting.read(rows);
  } else if (is_among(name, "BOUNCING_BOULDER STARTING_FALING_DIAMOND")) {
    setting.key = name;
    setting.obsolete();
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
      if (turn_of(line->key()) == turn) {
        read(*line);
      }
    }
  }

  void read(const Line& line) {
    Parts parts(line.value());
    const std::size_t whole_length = parts.unread().size();
    Setting setting{"", parts, cave, causes};
    if (const auto rows = rows_of_key(line.key()); !rows.empty()) {
      setting.read(rows);
    } else if (const Key* key = find_key(special_keys, line.key())) {
      setting.key = key->name;
      key->read(setting);
    } else {
      return;
    }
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
  return !rows_of_key(key).empty() || find_key(special_keys, key) != nullptr;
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
