#include "editor/classic_form.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/assert.hpp"
#include "editor/colour_form.hpp"
#include "editor/maps.hpp"
#include "editor/palette.hpp"
#include "editor/tools.hpp"
#include "format/any_cave.hpp"
#include "format/cave_keys.hpp"
#include "format/classic_parts.hpp"
#include "format/classic_rows.hpp"
#include "format/text.hpp"

namespace rockfall::editor {
namespace {

using format::classic_rows;
using format::SettingRow;
using Type = SettingRow::Type;
using Form = SettingRow::Form;

constexpr int thousand = 1'000;
// These are in the order of `Scheduling`.
constexpr std::array<std::string_view, 7> scheduling_labels{
    "Even",     "C64, first game", "Atari, first game", "C64, second game",
    "C64, kit", "Atari, kit",      "C64, Crazy Dream"};
// These are in the order of `straight_directions`.
constexpr std::array<std::string_view, 4> direction_labels{"Left", "Up", "Right", "Down"};

bool bears_on(const SettingRow& row, const classic::Cave& cave) {
  const bool fixed = cave.settings.timing.scheduling == classic::Scheduling::fixed;
  const bool patterned = cave.settings.slime.patterned;
  // In the order of `When`.
  const std::array holds{true, fixed, !fixed, patterned, !patterned, !cave.map};
  return holds[static_cast<std::size_t>(row.when)];
}

// The slot is only read.
format::SettingSlot slot_in(const classic::Cave& cave, const SettingRow& row) {
  return row.slot(const_cast<classic::Cave&>(cave));
}

int number_for(const classic::Piece* piece) {
  return static_cast<int>(piece->element);
}

int number_for(const auto* value) {
  return static_cast<int>(*value);
}

// Whatever its type, as a number.
int value_in(const classic::Cave& cave, const SettingRow& row) {
  return std::visit([](const auto* value) { return number_for(value); }, slot_in(cave, row));
}

bool is_fresh_in(const classic::Cave& cave, const SettingRow& row) {
  const format::SettingSlot slot = slot_in(cave, row);
  const auto* const* piece = std::get_if<classic::Piece*>(&slot);
  return piece != nullptr && (*piece)->fresh;
}

bool names_element(const SettingRow& row) {
  return row.type == Type::element || row.type == Type::sought;
}

// The rows of one line are numbered from the second on: "DiamondValue", then "DiamondValue.2".
std::string field_key(const SettingRow& row) {
  const std::ptrdiff_t part = &row - parts_of(row).data();
  return std::string(row.key) + (part == 0 ? "" : "." + std::to_string(part + 1));
}

std::vector<Brush> elements_for(const SettingRow& row, int value) {
  const std::span<const Brush> offered = elements_for_settings();
  std::vector<Brush> elements(offered.begin(), offered.end());
  if (row.type == Type::sought) {
    elements.push_back(Brush::none);
  }
  if (const auto present = static_cast<Brush>(value); std::ranges::count(elements, present) == 0) {
    elements.push_back(present);
  }
  return elements;
}

Field field_for(const SettingRow& row, const classic::Cave& cave) {
  const int value = value_in(cave, row);
  Field field{field_key(row), row.label, std::string(row.help), Field::Kind::choice};
  if (row.type == Type::flag) {
    field.kind = Field::Kind::toggle;
    field.value = value != 0 ? "true" : "false";
  } else if (row.type == Type::scheduling) {
    field.options.assign(scheduling_labels.begin(), scheduling_labels.end());
    field.value = scheduling_labels[value];
  } else if (row.type == Type::direction) {
    field.options.assign(direction_labels.begin(), direction_labels.end());
    field.value = direction_labels[value - static_cast<int>(Direction::left)];
  } else if (names_element(row)) {
    for (const Brush element : elements_for(row, value)) {
      field.options.push_back(label_of(element));
    }
    field.value = label_of(static_cast<Brush>(value));
  } else {
    const int shown = row.type == Type::chance ? (value + (thousand / 2)) / thousand : value;
    const int most = row.type == Type::share ? cave.size.area() : row.most;
    field.kind = Field::Kind::number;
    field.least = std::min<int>(row.least, shown);
    field.most = std::max(row.type == Type::chance ? thousand : most, shown);
    field.value = std::to_string(shown);
  }
  return field;
}

int value_of(const Field& field, const SettingRow& row, const classic::Cave& cave) {
  if (field.kind == Field::Kind::toggle) {
    return field.value == "true" ? 1 : 0;
  }
  if (field.kind == Field::Kind::number) {
    const auto number = static_cast<int>(format::read_integer(field.value).value_or(0));
    return row.type == Type::chance ? number * thousand : number;
  }
  const auto option =
      static_cast<int>(std::ranges::find(field.options, field.value) - field.options.begin());
  if (row.type == Type::direction) {
    return static_cast<int>(straight_directions[option]);
  }
  return row.type == Type::scheduling
             ? option
             : static_cast<int>(elements_for(row, value_in(cave, row))[option]);
}

std::string fraction(std::int64_t millionths) {
  // The extra million keeps the leading zeros.
  const std::string digits = std::to_string(classic::certain + millionths);
  return millionths >= classic::certain ? "1" : "0." + digits.substr(1);
}

std::string word_for(const SettingRow& row, int value, const classic::Cave& cave) {
  switch (row.type) {
    case Type::flag:
      return value != 0 ? "true" : "false";
    case Type::chance:
      return fraction(value);
    case Type::share:
      return fraction(std::int64_t{value} * classic::certain / cave.size.area());
    case Type::element:
    case Type::sought:
      return std::string(facts_of(static_cast<Brush>(value)).name);
    case Type::direction:
      return std::string(format::direction_names[value]);
    case Type::scheduling:
      return std::string(classic::scheduling_names[value]);
    default:
      return std::to_string(value);
  }
}

// The cave at each of its levels.
std::vector<classic::Cave> every_level_of(const format::CaveEntry& entry,
                                          const classic::Cave& cave) {
  std::vector<classic::Cave> caves;
  for (int level = 1; level <= classic::levels; ++level) {
    caves.push_back(classic_cave_at(entry, level).value_or(cave));
  }
  return caves;
}

// Five words, with a new value for the cave's own level.
std::string words_by_level(const SettingRow& row, const format::CaveEntry& entry,
                           const classic::Cave& cave, int value) {
  std::string words;
  for (const classic::Cave& each : every_level_of(entry, cave)) {
    words += word_for(row, each.level == cave.level ? value : value_in(each, row), cave) + " ";
  }
  return words;
}

// Rewrites a line of several parts, with a new value for one of them.
std::string words_by_part(const SettingRow& row, const classic::Cave& cave, int value) {
  std::string words;
  for (const SettingRow& part : parts_of(row)) {
    const bool changes = &part == &row;
    words += !changes && is_fresh_in(cave, part) ? "SCANN_" : "";
    words += word_for(part, changes ? value : value_in(cave, part), cave) + " ";
  }
  return words;
}

std::string window_of(const classic::Cave& cave) {
  const std::optional<Area>& window = cave.looks.window;
  return window ? words_for(*window) : "";
}

// The window is written after the size, on the same line. Anything but four numbers shows all.
void put_window(Section& cave, Size size, std::string_view typed) {
  Area window;
  format::Parts parts(typed);
  parts.number(window.low.x).number(window.low.y).number(window.high.x).number(window.high.y);
  put_size(cave, size, parts.well_formed() ? window : area_of(size));
}

void put_row(Section& section, const format::CaveEntry& entry, const classic::Cave& cave,
             const Field& field, bool level_alone) {
  const std::span<const SettingRow> rows = classic_rows();
  const auto found = std::ranges::find(rows, field.key, field_key);
  ROCKFALL_ASSERT(found != rows.end());
  const SettingRow& row = *found;
  const int value = value_of(field, row, cave);
  if (row.form == Form::implied) {
    const std::string_view needed = value != 0 ? "SlimePermeabilityC64" : "SlimePermeability";
    remove_lines(section, "SlimePermeabilityC64");
    if (section.find(needed) == nullptr) {
      put(section, needed, value != 0 ? "0" : "1");
    }
  } else if (row.form == Form::effect) {
    put(section, "Effect", std::string(row.key) + " " + word_for(row, value, cave), row.key);
  } else if (row.form == Form::by_level) {
    put(section, row.key,
        level_alone ? words_by_level(row, entry, cave, value) : word_for(row, value, cave));
  } else {
    put(section, row.key, words_by_part(row, cave, value));
  }
}

}  // namespace

std::optional<classic::Cave> classic_cave_at(const format::CaveEntry& entry, int level) {
  const Result<AnyCave> cave = format::read_any_cave(entry, level);
  return cave ? std::optional(*cave->classic()) : std::nullopt;
}

std::vector<Field> classic_fields(const format::CaveEntry& entry, int level) {
  const std::optional<classic::Cave> cave = classic_cave_at(entry, level);
  if (!cave) {
    return {};
  }
  const std::vector<classic::Cave> levels = every_level_of(entry, *cave);
  std::vector<Field> fields;
  std::string_view group = cave_group;
  const auto add = [&](Field field) { fields.emplace_back(std::move(field)).group = group; };
  for (const SettingRow& row : classic_rows()) {
    if (row.type == Type::heading) {
      group = row.label;
    } else if (bears_on(row, *cave)) {
      add(field_for(row, *cave));
      for (std::size_t index = 0; row.form == Form::by_level && index < levels.size(); ++index) {
        fields.back().by_level.push_back(field_for(row, levels[index]).value);
      }
    }
  }
  add(text_field({"Window", "Window", "The part shown in play: left, top, right and bottom."},
                 window_of(*cave)));
  group = colour_group;
  std::ranges::for_each(colour_fields(cave->looks.tint), add);
  return fields;
}

void put_classic_field(Section& section, const format::CaveEntry& entry, LevelChoice levels,
                       const Field& field) {
  const std::optional<classic::Cave> cave = classic_cave_at(entry, levels.level);
  ROCKFALL_ASSERT(cave.has_value());
  if (field.key == "Window") {
    put_window(section, cave->size, field.value);
  } else if (field.key.starts_with(colours_key)) {
    put_colour_field(section, cave->looks.tint, field);
  } else {
    put_row(section, entry, *cave, field, levels.alone);
  }
}

}  // namespace rockfall::editor
