// CD7: Crazy Dream 7. A record is a name, the block of settings with a random fill, and drawing
// commands.
#include <array>
#include <cstdlib>

#include "format/binary/importers.hpp"
#include "format/binary/later_engines.hpp"
#include "format/binary/values.hpp"

namespace rockfall::format::binary {
namespace {

// This format's own offsets in the block.
namespace dream_at {
constexpr std::size_t gravity_delay = 0x35;
constexpr std::size_t hammer_frames = 0x36;
constexpr std::size_t wall_return_frames = 0x37;
constexpr std::size_t gravity_and_snap = 0x3A;
constexpr std::size_t walls_return = 0x3F;
constexpr std::size_t seed = 0x40;
constexpr std::size_t fill_elements = 0x41;
constexpr std::size_t fill_numbers = 0x45;
constexpr std::size_t commands = 0x49;
}  // namespace dream_at

enum class DreamCommand : std::uint8_t {
  point = 1,
  rectangle = 2,
  filled_rectangle = 3,
  line = 4,
  copy = 6,
  paste = 7,
  raster = 11,
};

void read_dream_settings(const Record& block, const ElementCodes& codes, ImportedCave& cave) {
  constexpr std::array gravities{"up", "down", "left", "right"};
  constexpr int snap_explodes = 4;
  Section& settings = cave.settings;
  turn_on_if(block[block_at::diagonals] % 2 != 0, "DiagonalMovement", cave);
  turn_on_if(has_turned_growing_walls(block), "ExpandingWallDirection.changed", cave);
  settings.add("AcidProperties",
               acid_properties(codes[block[block_at::acid_food]], block[block_at::acid_chance]));
  settings.add("Gravitation", gravities[block[dream_at::gravity_and_snap] % gravities.size()]);
  settings.add("GravitationChangeDelay", block[dream_at::gravity_delay]);
  if ((block[dream_at::gravity_and_snap] & snap_explodes) != 0) {
    settings.add("SnapEffect", "EXPLOSION1");
  }
  settings.add("PneumaticHammer.frames", block[dream_at::hammer_frames]);
  turn_on_if(block[dream_at::walls_return] != 0, "PneumaticHammer.wallsreappear", cave);
  settings.add("PneumaticHammer.wallsreappearframes", block[dream_at::wall_return_frames]);
  settings.add("RandSeed", block[dream_at::seed]);
  settings.add("RandomFill",
               random_fill(block, dream_at::fill_elements, dream_at::fill_numbers, codes));
}

// The step is a signed number of cells in reading order, so a line may have gaps.
void read_dream_line(Record& record, const ElementCodes& codes, DrawingCommands& drawing) {
  const auto [code, x, y, length, step_byte] = record.take<5>();
  const int cells = step_byte - (byte_values / 2);
  const Point step{cells % cave_width, cells / cave_width};
  if (std::abs(step.x) <= 1 && std::abs(step.y) <= 1) {
    drawing.line({x, y}, step, length, codes[code]);
    return;
  }
  for (int index = 0; index < length; ++index) {
    const Point at{x + (index * step.x), y + (index * step.y)};
    if (const int cell = (at.y * cave_width) + at.x; cell >= 0 && cell < cave_cells) {
      drawing.point(at, codes[code]);
    }
  }
}

SizedBox take_dream_box(Record& record) {
  const auto [x, y, width, height] = record.take<4>();
  return {{x, y}, {width, height}};
}

void read_dream_command(DreamCommand command, Record& record, const ElementCodes& codes,
                        SizedBox& copied, DrawingCommands& drawing) {
  if (command == DreamCommand::point) {
    const auto [code, x, y] = record.take<3>();
    drawing.point({x, y}, codes[code]);
  } else if (command == DreamCommand::rectangle) {
    const CodedElement& element = codes[record.next()];
    drawing.rectangle(take_dream_box(record), element);
  } else if (command == DreamCommand::filled_rectangle) {
    const CodedElement& element = codes[record.next()];
    drawing.filled_rectangle(take_dream_box(record), element, element);
  } else if (command == DreamCommand::line) {
    read_dream_line(record, codes, drawing);
  } else if (command == DreamCommand::copy) {
    copied = take_dream_box(record);
  } else if (command == DreamCommand::paste) {
    const auto [x, y] = record.take<2>();
    drawing.copy(copied, {x, y});
  } else if (command == DreamCommand::raster) {
    const auto [code, x, y, column_step, row_step, columns, rows] = record.take<7>();
    drawing.raster({x, y}, {columns, rows}, {column_step, row_step}, codes[code]);
  }
}

}  // namespace

Result<ImportedCave> import_crazy_dream(Record& record, const Origin& /*origin*/) {
  constexpr std::size_t selectable_offset = coded_name_bytes;
  constexpr std::size_t block_offset = selectable_offset + 1;
  const ElementCodes codes = crazy_dream_codes();
  const Record block = record.from(block_offset);
  ImportedCave cave = later_engine_cave(LaterEngine::crazy_dream, block, codes);
  read_dream_settings(block, codes, cave);
  cave.name = coded_name(record, 0);
  cave.selectable = record[selectable_offset] != 0;

  record.skip(block_offset + dream_at::commands);
  SizedBox copied;
  for (int command = record.next(); command != end_of_commands && !record.is_cut_short();
       command = record.next()) {
    read_dream_command(static_cast<DreamCommand>(command), record, codes, copied, cave.drawing);
  }
  return cave;
}

}  // namespace rockfall::format::binary
