// BD1 and B1A: Boulder Dash 1, on the C64 and the Atari. A cave is a random fill and drawing
// commands.
#include "cave/classic/cave.hpp"
#include "format/binary/importers.hpp"
#include "format/binary/values.hpp"

namespace rockfall::format::binary {
namespace {

// Offsets in a record. The acid's settings share bytes with others.
namespace bd1_at {
constexpr std::size_t magic_wall_and_amoeba_seconds = 0x01;
constexpr std::size_t diamond_values = 0x02;
constexpr std::size_t seeds = 0x04;
constexpr std::size_t quotas = 0x09;
constexpr std::size_t seconds = 0x0E;
constexpr std::size_t colours = 0x13;
constexpr std::size_t acid_chance = 0x16;
constexpr std::size_t acid_flags = 0x17;
constexpr std::size_t fill_elements = 0x18;
constexpr std::size_t fill_numbers = 0x1C;
constexpr std::size_t acid_food = 0x1C;
constexpr std::size_t commands = 0x20;
constexpr std::size_t past_last_command = 0xFF;
}  // namespace bd1_at

// The game counts diamonds in two digits.
std::string two_digit_quotas(const Record& record) {
  constexpr int hundred = 100;
  std::string value;
  for (int level = 0; level < classic::levels; ++level) {
    const int quota = unless_zero(record[bd1_at::quotas + level] % hundred, hundred);
    value.append(std::to_string(quota)).append(" ");
  }
  return value;
}

std::string bd1_colours(const Record& record, Machine machine) {
  const auto colour = [&](std::size_t index) { return record[bd1_at::colours + index]; };
  if (machine == Machine::atari) {
    return atari_colours(
        {colour(4), colour(4), colour(0), colour(1), colour(2), colour(3), colour(3)});
  }
  return c64_colours({0, 0, colour(0), colour(1), colour(2)}, Foreground::third, Foreground::third);
}

void read_bd1_acid(const Record& record, const ElementCodes& codes, ImportedCave& cave) {
  constexpr int explodes = 4;
  const CodedElement& food = codes[record[bd1_at::acid_food]];
  cave.settings.add("AcidProperties",
                    acid_properties(food == CodedElement{} ? CodedElement{"DIRT"} : food,
                                    record[bd1_at::acid_chance]));
  cave.set_effect("ACIDEffect",
                  (record[bd1_at::acid_flags] & explodes) != 0 ? "EXPLOSION3" : "ACID");
}

void read_bd1_settings(const Record& record, Machine machine, const ElementCodes& codes,
                       Section& settings) {
  settings.add("Engine", "BD1");
  if (machine == Machine::atari) {
    settings.add("CaveScheduling", "bd1atari");
  }
  settings.add("CaveTime", by_level(record, bd1_at::seconds, longest_time));
  settings.add("DiamondsRequired", two_digit_quotas(record));
  settings.add("DiamondValue",
               numbers({record[bd1_at::diamond_values], record[bd1_at::diamond_values + 1]}));
  const int shared_seconds = record[bd1_at::magic_wall_and_amoeba_seconds];
  settings.add("AmoebaTime", unless_zero(shared_seconds, longest_time));
  settings.add("MagicWallTime", shared_seconds);
  settings.add("Colors", bd1_colours(record, machine));
  settings.add("RandSeed", by_level(record, bd1_at::seeds));
  settings.add("RandomFill",
               random_fill(record, bd1_at::fill_elements, bd1_at::fill_numbers, codes));
}

// The game counts rows from the top of its screen, which has two more above the cave.
Point take_bd1_position(Record& record) {
  const auto [x, y] = record.take<2>();
  return {x, y - 2};
}

void read_bd1_raster(Record& record, const ElementCodes& codes, DrawingCommands& drawing) {
  const CodedElement& element = codes[record.next()];
  const Point first = take_bd1_position(record);
  const auto [columns, rows, column_step, rows_between] = record.take<4>();
  if (columns > 0 && rows > 0) {
    drawing.raster(first, {columns, rows}, {column_step, rows_between + 1}, element);
  }
}

// The top two bits of a command's first byte are its shape, and the others are its element.
void read_bd1_command(int command, Record& record, const ElementCodes& codes,
                      DrawingCommands& drawing) {
  enum class Shape : std::uint8_t { point, line, filled_rectangle, rectangle };
  constexpr int element_codes = 64;
  constexpr int longest_line = 127;
  const auto shape = static_cast<Shape>(command / element_codes);
  const CodedElement& element = codes[command % element_codes];
  const Point at = take_bd1_position(record);
  if (shape == Shape::point) {
    drawing.point(at, element);
  } else if (shape == Shape::line) {
    const auto [length, direction] = record.take<2>();
    if (length > 0 && length <= longest_line) {
      drawing.line(at, line_step(direction), length, element);
    }
  } else if (shape == Shape::filled_rectangle) {
    const auto [width, height, inside] = record.take<3>();
    drawing.filled_rectangle({at, {width, height}}, element, codes[inside]);
  } else {
    const auto [width, height] = record.take<2>();
    drawing.rectangle({at, {width, height}}, element);
  }
}

}  // namespace

Result<ImportedCave> import_boulder_dash_1(Record& record, const Origin& origin) {
  constexpr int raster_command = 0x0F;
  ElementCodes codes = boulder_dash_codes();
  patch_codes(origin.patched, codes);
  ImportedCave cave;
  read_bd1_settings(record, origin.machine, codes, cave.settings);
  read_bd1_acid(record, codes, cave);

  record.skip(bd1_at::commands);
  for (int command = record.next(); command != end_of_commands && !record.is_cut_short();
       command = record.next()) {
    if (record.position() > bd1_at::past_last_command) {
      return Error{"is longer than a cave can be"};
    }
    if (command == raster_command) {
      read_bd1_raster(record, codes, cave.drawing);
    } else {
      read_bd1_command(command, record, codes, cave.drawing);
    }
  }
  return cave;
}

}  // namespace rockfall::format::binary
