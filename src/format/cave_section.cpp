// One of our caves, from and to its [cave] section.
#include <algorithm>
#include <array>
#include <utility>

#include "cave/limits.hpp"
#include "format/cave_file.hpp"
#include "format/cave_keys.hpp"
#include "format/cave_map.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

struct NumberSetting {
  std::string_view key;
  int Cave::* field;
  std::string_view unit;
  int least;
  int most;
};

constexpr int most_cells = limits::cave_side * limits::cave_side;
constexpr std::array<NumberSetting, 3> number_settings{{
    {keys::quota, &Cave::quota, "diamonds", 0, most_cells},
    {keys::seconds, &Cave::seconds, "seconds", 1, limits::cave_seconds},
    {keys::tick_ms, &Cave::tick_ms, "milliseconds", 1, limits::tick_ms},
}};

std::string_view name_of(Rules rules) {
  return rules == Rules::dash ? "dash" : "rockfall";
}

Error unexpected(const Line& line, const std::string& advice) {
  return {"found " + in_quotes(line.text) + "; " + advice, line.number};
}

const Line* find_setting(const Section& cave, const Section& defaults, std::string_view key) {
  const Line* own = cave.find(key);
  return own != nullptr ? own : defaults.find(key);
}

// Refuses a setting that is given twice with different values, since either could be the one meant.
std::optional<Error> check_repeats(const Section& cave, const Section& defaults) {
  for (const std::string_view key : keys::deciding) {
    const Section& source = cave.find(key) != nullptr ? cave : defaults;
    if (const Line* other = source.find_disagreement(key)) {
      return unexpected(*source.find(key), "line " + std::to_string(other->number) + " says " +
                                               in_quotes(other->text) +
                                               ", so keep only one of them");
    }
  }
  return std::nullopt;
}

Result<Rules> read_rules(const Section& cave) {
  const Line* line = cave.find(keys::rules);
  if (line == nullptr) {
    return Error{
        "this is a classic cave; one of Rockfall's own has the line Rules=dash or Rules=rockfall",
        cave.line};
  }
  for (const Rules rules : {Rules::dash, Rules::rockfall}) {
    if (same_word(without_remark(line->value()), name_of(rules))) {
      return rules;
    }
  }
  return unexpected(*line, "Rules is dash or rockfall");
}

// A classic cave has a value for each level; ours has one level, so they must all agree.
std::optional<std::int64_t> sole_number(std::string_view parts) {
  const std::string_view first = take_word(parts);
  for (std::string_view part = first; !part.empty(); part = take_word(parts)) {
    if (part != first) {
      return std::nullopt;
    }
  }
  return read_integer(first);
}

Result<int> read_number(const Section& cave, const Section& defaults,
                        const NumberSetting& setting) {
  const std::string key(setting.key);
  const std::string wanted = "a whole number of " + std::string(setting.unit) + " from " +
                             with_commas(setting.least) + " to " + with_commas(setting.most);
  const Line* line = find_setting(cave, defaults, key);
  if (line == nullptr) {
    return Error{"the cave has no " + key + " line; add " + key + "= with " + wanted, cave.line};
  }
  const std::optional<std::int64_t> number = sole_number(without_remark(line->value()));
  if (!number || *number < setting.least || *number > setting.most) {
    return unexpected(*line, key + " is " + wanted + ", in plain digits");
  }
  return static_cast<int>(*number);
}

// Further parts give the classic engine's visible window, which our rules do not have.
Result<Size> read_size(const Line& line) {
  std::string_view parts = without_remark(line.value());
  const std::int64_t width = read_integer(take_word(parts)).value_or(0);
  const std::int64_t height = read_integer(take_word(parts)).value_or(0);
  const bool only_numbers =
      trimmed(parts).find_first_not_of("0123456789 \t") == std::string_view::npos;
  if (!only_numbers || std::min(width, height) < 1 || std::max(width, height) > limits::cave_side) {
    return unexpected(line, "Size is a width and a height from 1 to the limit of " +
                                with_commas(limits::cave_side) + ", as in \"Size=20 18\"");
  }
  return Size{static_cast<int>(width), static_cast<int>(height)};
}

Result<Cells> read_cells(const Section& cave, const Section& defaults) {
  const Section* objects = cave.section("objects");
  if (objects != nullptr && !(objects->lines.empty() && objects->sections.empty())) {
    return Error{"found [objects], which only a classic cave can have; draw them in the map",
                 objects->line};
  }
  const std::vector<const Section*> maps = cave.sections_named("map");
  if (maps.empty()) {
    return Error{"the cave has no map; draw it between [map] and [/map]", cave.line};
  }
  if (maps.size() > 1) {
    return Error{"found a second [map]; a cave has only one", maps[1]->line};
  }
  const Line* size_line = find_setting(cave, defaults, keys::size);
  if (size_line == nullptr) {
    return read_map(*maps[0], std::nullopt);
  }
  const Result<Size> size = read_size(*size_line);
  return size ? read_map(*maps[0], *size) : size.error();
}

}  // namespace

bool is_classic(const Section& cave) {
  return cave.find(keys::rules) == nullptr;
}

Result<Cave> read_cave(const Section& cave, const Section& defaults) {
  const Result<Rules> rules = read_rules(cave);
  if (!rules) {
    return rules.error();
  }
  if (std::optional<Error> error = check_repeats(cave, defaults)) {
    return std::move(*error);
  }
  Result<Cells> cells = read_cells(cave, defaults);
  if (!cells) {
    return cells.error();
  }
  Cave result{.name = std::string(cave.value(keys::name).value_or("")),
              .rules = *rules,
              .cells = std::move(*cells)};
  for (const NumberSetting& setting : number_settings) {
    const Result<int> number = read_number(cave, defaults, setting);
    if (!number) {
      return number.error();
    }
    result.*setting.field = *number;
  }
  return result;
}

Section write_cave(const Cave& cave) {
  Section section("cave");
  section.add(keys::name, cave.name);
  section.add(keys::rules, name_of(cave.rules));
  section.add(keys::size,
              std::to_string(cave.cells.width()) + " " + std::to_string(cave.cells.height()));
  for (const NumberSetting& setting : number_settings) {
    section.add(setting.key, cave.*setting.field);
  }
  section.add(write_map(cave.cells));
  return section;
}

}  // namespace rockfall::format
