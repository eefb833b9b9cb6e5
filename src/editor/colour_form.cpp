#include "editor/colour_form.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/hash.hpp"
#include "format/classic_colours.hpp"
#include "format/text.hpp"

namespace rockfall::editor {
namespace {

// In the order of the file's line.
constexpr std::array<FieldName, 3> colour_names{{
    {"Colors.dirt", "Dirt", "The earth that the miner digs."},
    {"Colors.steel", "Steel", "The border, and whatever else is of steel."},
    {"Colors.brick", "Brick", "The walls that a blast can break."},
}};

// A cave that has no colours of its own starts from these.
std::array<std::uint32_t, 3> main_colours(const std::optional<Tint>& tint) {
  constexpr Tint earthy{0x99692d, 0x8a8a8a, 0xc18178};
  const Tint colours = tint.value_or(earthy);
  return {colours.dirt, colours.steel, colours.brick};
}

std::string colour_word(std::uint64_t colour) {
  constexpr std::size_t digits = 6;
  const std::string hex = hex_of(colour);
  return "#" + hex.substr(hex.size() - digits);
}

}  // namespace

std::vector<Field> colour_fields(const std::optional<Tint>& tint) {
  constexpr int white = 0xffffff;
  std::vector fields{toggle_field(
      {colours_key, "Own colours", "Otherwise they follow the cave's place in the set."},
      tint.has_value())};
  for (std::size_t index = 0; index < colour_names.size(); ++index) {
    const auto colour = static_cast<int>(main_colours(tint)[index]);
    fields.push_back(number_field(colour_names[index], colour, 0, white));
    fields.back().kind = Field::Kind::colour;
  }
  return fields;
}

void put_colour_field(Section& section, const std::optional<Tint>& tint, const Field& field) {
  if (field.value == "false") {
    remove_lines(section, colours_key);
    return;
  }
  std::vector<std::string> words;
  std::string_view line = format::without_remark(section.value(colours_key).value_or(""));
  if (format::read_tint(line)) {
    while (!line.empty()) {
      words.emplace_back(format::take_word(line));
    }
  } else {
    for (const std::uint32_t colour : main_colours(tint)) {
      words.push_back(colour_word(colour));
    }
  }
  if (field.kind == Field::Kind::colour) {
    // A longer line has the border and the background first.
    const int first = words.size() > colour_names.size() ? 2 : 0;
    const auto index = std::ranges::find(colour_names, field.key, &FieldName::key);
    words[first + (index - colour_names.begin())] =
        colour_word(format::read_integer(field.value).value_or(0));
  }
  std::string written;
  for (const std::string& word : words) {
    written += word + " ";
  }
  put(section, colours_key, written);
}

}  // namespace rockfall::editor
