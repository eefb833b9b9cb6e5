#include "format/classic_keys.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "format/classic_colours.hpp"
#include "format/classic_engines.hpp"
#include "format/classic_setting.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

using classic::Scheduling;

struct Key {
  std::string_view name;
  void (*read)(Setting&);
  bool is_shorthand = false;  // It stands for other keys, or for an effect.
};

void read_effect(Setting& setting);
void read_engine(Setting& setting);

void read_world(Setting& setting) {
  int world = 0;
  setting.parts.number(world);
  if (world >= 1 && world <= world_count) {
    setting.cave.looks.world = world;
  } else if (setting.parts.well_formed()) {
    setting.parts.reject("a number from 1 to 7 is needed");
  }
}

// The next three keys are obsolete.

void read_snap_explosions(Setting& setting) {
  if (bool explodes = false; setting.parts.flag(explodes).well_formed()) {
    setting.rules.miner.snap_leaves =
        explodes ? classic::Element::explosion_1 : classic::Element::space;
  }
}

void read_first_scheduling(Setting& setting) {
  bool wanted = false;
  setting.parts.flag(wanted);
  if (Scheduling& model = setting.rules.timing.scheduling; wanted && model == Scheduling::plck) {
    model = Scheduling::bd1;
  }
}

void read_amoeba_ends(Setting& setting) {
  classic::AmoebaRules amoeba = setting.rules.amoeba;
  setting.missing_part = "two elements are needed";
  if (setting.parts.element(amoeba.overgrown).element(amoeba.smothered).well_formed()) {
    setting.rules.amoeba = amoeba;
  }
}

// These keys are more than values, so the table of settings does not hold them.
constexpr auto special_keys = std::to_array<Key>({
    {"Size", [](Setting& setting) { setting.size(); }},
    {"Colors",
     [](Setting& setting) { setting.cave.looks.tint = read_tint(setting.whole_value()); }},
    {"World", read_world},
    {"Engine", read_engine, true},
    {"Effect", read_effect, true},
    {"SnapExplosions", read_snap_explosions, true},
    {"BD1Scheduling", read_first_scheduling, true},
    {"AmoebaProperties", read_amoeba_ends, true},
});

const Key* special_key(std::string_view name) {
  const auto found =
      std::ranges::find_if(special_keys, [&](const Key& key) { return same_word(key.name, name); });
  return found == special_keys.end() ? nullptr : &*found;
}

// Returns whether the key is known.
bool read_value(std::string_view key, Setting& setting) {
  if (const auto rows = rows_of_key(key); !rows.empty()) {
    setting.read(rows);
  } else if (const Key* special = special_key(key)) {
    setting.key = special->name;
    special->read(setting);
  }
  return !setting.key.empty();
}

std::string_view modern_name_of_effect(std::string_view name) {
  constexpr auto renamed = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"BOUNCING_BOULDER", "BOULDERbouncingeffect"},
       {"STARTING_FALING_DIAMOND", "DIAMONDfallingeffect"},
       {"DIRT", "DIRTLOOKSLIKEeffect"}});
  for (const auto& [old_name, modern_name] : renamed) {
    name = same_word(name, old_name) ? modern_name : name;
  }
  return name;
}

void read_effect(Setting& setting) {
  const auto rows = rows_of_effect(modern_name_of_effect(setting.parts.word()));
  if (rows.empty()) {
    setting.parts.reject("Rockfall knows no effect of that name");
  } else if (setting.parts.left() > 1) {
    setting.parts.reject("an effect takes one element");
  } else {
    setting.missing_part = "an element is needed after the effect's name";
    setting.read(rows);
  }
}

void read_engine(Setting& setting) {
  const std::optional<EngineSettings> engine = settings_of_engine(setting.parts.word());
  if (!engine) {
    setting.parts.reject("BD1, BD2, PLCK, 1stB, CrDr or CrLi is needed");
    return;
  }
  for (std::string_view rest = engine->lines; !rest.empty();) {
    const std::string_view line = take_line(rest);
    Parts parts(line.substr(line.find('=') + 1));
    Setting implied{"", parts, setting.cave};
    read_value(line.substr(0, line.find('=')), implied);
  }
  if (engine->resets_amoeba_size) {
    setting.rules.amoeba.threshold = classic::AmoebaRules{}.threshold;
  }
}

// In a cave's own lines, `Engine` and `Size` come before the rest, wherever they stand.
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
    Setting setting{"", parts, cave};
    if (!read_value(line.key(), setting)) {
      return;
    }
    if (whole_length == 0) {
      omissions.ignore(line, "it has no value");
    } else if (!parts.unread().empty()) {
      omissions.ignore_end(line, parts.unread(), parts.complaint());
    } else if (!parts.well_formed() && !setting.missing_part.empty()) {
      omissions.add(line.number,
                    "in " + in_quotes(line.text) + ", " + std::string(setting.missing_part));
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

void set_defaults(classic::Cave& cave) {
  Parts("180 160 140 120").number_at(cave.level, cave.settings.timing.frame_ms);
  cave.mixture_seed = cave.level - 1;
  cave.settings.scoring.second_value = cave.level;
}

// Three keys have a side effect, whatever their values, when they are in the cave itself.
void imply(LineList own, classic::Settings& rules) {
  const auto has = [&](std::string_view key) {
    return std::ranges::any_of(own, [&](const Line* line) { return same_word(line->key(), key); });
  };
  rules.slime.patterned = !has("SlimePermeability") || has("SlimePermeabilityC64");
  if (has("FrameTime")) {
    rules.timing.scheduling = Scheduling::fixed;
  } else if (has("CaveDelay") && rules.timing.scheduling == Scheduling::fixed) {
    rules.timing.scheduling = Scheduling::plck;
  }
}

// The lines of [game] are read in their order, and then once more without the shorthands. So a
// plain key wins over `Engine`, and sees the `Size`, wherever it stands.
void inherit_settings(LineList inherited, classic::Cave& cave) {
  for (const bool with_shorthands : {true, false}) {
    for (const Line* line : inherited) {
      const Key* special = special_key(line->key());
      if (with_shorthands || special == nullptr || !special->is_shorthand) {
        Parts parts(line->value());
        Setting setting{"", parts, cave};
        read_value(line->key(), setting);
      }
    }
  }
}

}  // namespace

bool is_classic_setting(std::string_view key) {
  return !rows_of_key(key).empty() || special_key(key) != nullptr;
}

void read_classic_settings(LineList inherited, LineList own, classic::Cave& cave,
                           Omissions& omissions) {
  set_defaults(cave);
  inherit_settings(inherited, cave);
  SettingsReader from_cave{cave, omissions};
  from_cave.read_turn(Turn::engine, own);
  from_cave.read_turn(Turn::size, own);
  imply(own, cave.settings);
  from_cave.read_turn(Turn::rest, own);
}

Size read_classic_size(LineList inherited, LineList own) {
  classic::Cave cave;
  Omissions unwanted(0);
  SettingsReader reader{cave, unwanted};
  reader.read_turn(Turn::size, inherited);
  reader.read_turn(Turn::size, own);
  return cave.size;
}

}  // namespace rockfall::format
