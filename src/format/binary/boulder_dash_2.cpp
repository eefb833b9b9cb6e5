// BD2 and B2A: Boulder Dash 2, on the C64 and the Atari. A cave is a random fill or a map, and
// drawing commands.
#include "format/binary/importers.hpp"
#include "format/binary/values.hpp"

namespace rockfall::format::binary {
namespace {

// Offsets in a record.
namespace bd2_at {
constexpr std::size_t magic_wall_and_amoeba_seconds = 0x00;
constexpr std::size_t diamond_values = 0x01;
constexpr std::size_t seconds = 0x03;
constexpr std::size_t quotas = 0x08;
constexpr std::size_t seeds = 0x0D;
constexpr std::size_t fill_numbers = 0x12;
constexpr std::size_t fill_elements = 0x16;
constexpr std::size_t commands = 0x1A;
}  // namespace bd2_at

enum class Bd2Command : std::uint8_t {
  line = 0,
  rectangle = 1,
  filled_rectangle = 2,
  point = 3,
  raster = 4,
  bitmap = 5,
  add_beside = 6,
  slime = 7,
  map = 9,
};

void read_bd2_settings(const Record& record, Machine machine, Section& settings) {
  settings.add("Engine", "BD2");
  if (machine == Machine::atari) {
    settings.add("CaveScheduling", "bd2ckatari");
  }
  settings.add("CaveTime", by_level(record, bd2_at::seconds));
  settings.add("DiamondsRequired", by_level(record, bd2_at::quotas, largest_count));
  settings.add("DiamondValue",
               numbers({record[bd2_at::diamond_values], record[bd2_at::diamond_values + 1]}));
  const int shared_seconds = record[bd2_at::magic_wall_and_amoeba_seconds];
  settings.add("AmoebaTime", unless_zero(shared_seconds, longest_time));
  settings.add("MagicWallTime", shared_seconds);
}

// In this format the vertical number of a pair always comes first.
Point take_bd2_pair(Record& record) {
  const auto [y, x] = record.take<2>();
  return {x, y};
}

SizedBox take_bd2_box(Record& record) {
  const Point corner = take_bd2_pair(record);
  const Point size = take_bd2_pair(record);
  return {corner, {size.x, size.y}};
}

// It has a bit for each cell, from an address in the machine's memory on.
void read_bd2_bitmap(Record& record, const CodedElement& element, DrawingCommands& drawing) {
  constexpr int address_of_cave = 2128;
  constexpr int bits_in_byte = 8;
  const auto [length, low, high] = record.take<3>();
  const int first_cell = (high * byte_values) + low - address_of_cave;
  for (int index = 0; index < length; ++index) {
    const int bits = record.next();
    for (int bit = 0; bit < bits_in_byte; ++bit) {
      if ((bits >> bit) % 2 != 0) {
        drawing.cell(first_cell + (index * bits_in_byte) + bit, element);
      }
    }
  }
}

// Each command that draws starts with an element.
void read_bd2_drawing(Bd2Command command, Record& record, const ElementCodes& codes,
                      DrawingCommands& drawing) {
  const CodedElement& element = codes[record.next()];
  if (command == Bd2Command::line) {
    const Point from = take_bd2_pair(record);
    const auto [twice_direction, length] = record.take<2>();
    drawing.line(from, line_step(twice_direction / 2), length, element);
  } else if (command == Bd2Command::rectangle) {
    drawing.rectangle(take_bd2_box(record), element);
  } else if (command == Bd2Command::filled_rectangle) {
    const SizedBox box = take_bd2_box(record);
    drawing.filled_rectangle(box, element, codes[record.next()]);
  } else if (command == Bd2Command::point) {
    drawing.point(take_bd2_pair(record), element);
  } else if (command == Bd2Command::raster) {
    const auto [first, count] = take_bd2_box(record);
    drawing.raster(first, count, take_bd2_pair(record), element);
  } else if (command == Bd2Command::bitmap) {
    read_bd2_bitmap(record, element, drawing);
  } else {
    const auto [added, offset] = record.take<2>();
    drawing.add_beside({offset % cave_width, offset / cave_width}, element, codes[added]);
  }
}

void read_bd2_command(Bd2Command command, Record& record, const ElementCodes& codes,
                      ImportedCave& cave) {
  constexpr std::size_t unused_before_map = 2;
  if (command <= Bd2Command::add_beside) {
    read_bd2_drawing(command, record, codes, cave.drawing);
  } else if (command == Bd2Command::slime) {
    cave.settings.set("SlimePermeabilityC64", record.next());
  } else if (command == Bd2Command::map) {
    record.skip(unused_before_map);
    cave.map = read_half_byte_map(record, 1, cave_height - 2);
  }
}

std::string take_bd2_colours(Record& record, Machine machine) {
  const auto [first, second, third] = record.take<3>();
  if (machine == Machine::c64) {
    return c64_colours({0, 0, first, second, third}, Foreground::first, Foreground::first);
  }
  const auto [amoeba, background] = record.take<2>();
  return atari_colours({background, background, first, second, third, amoeba, amoeba});
}

}  // namespace

Result<ImportedCave> import_boulder_dash_2(Record& record, const Origin& origin) {
  constexpr std::size_t unused_before_colours = 1;
  const ElementCodes codes = boulder_dash_codes();
  ImportedCave cave;
  read_bd2_settings(record, origin.machine, cave.settings);

  record.skip(bd2_at::commands);
  for (int command = record.next(); command != end_of_commands && !record.is_cut_short();
       command = record.next()) {
    read_bd2_command(static_cast<Bd2Command>(command), record, codes, cave);
  }
  record.skip(unused_before_colours);
  cave.settings.add("Colors", take_bd2_colours(record, origin.machine));
  if (cave.map.empty()) {
    cave.settings.add("RandSeed", by_level(record, bd2_at::seeds));
    cave.settings.add("RandomFill",
                      random_fill(record, bd2_at::fill_elements, bd2_at::fill_numbers, codes));
  }
  return cave;
}

}  // namespace rockfall::format::binary
