#include "format/binary/binary_set.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "cave/limits.hpp"
#include "format/binary/construction_kit.hpp"
#include "format/binary/importers.hpp"
#include "format/binary/playing_order.hpp"
#include "format/binary/set_tree.hpp"
#include "format/cave_file.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace binary {
namespace {

// A header is this mark, three letters for the format, and the length of the rest in four bytes.
constexpr std::string_view header_mark = "GDash";
constexpr std::size_t length_offset = 8;
constexpr std::size_t header_bytes = 12;

// How a format's records make up a set.
enum class Layout : std::uint8_t {
  plain,               // Any number, in playing order.
  kit_groups,          // The same, but the set's shape may decide where a game can start.
  first_twenty,        // Whatever follows the twentieth is not a cave.
  intermissions_last,  // At most twenty, of which the last four are played between the others.
};

struct BinaryFormat {
  std::string_view letters;
  Result<ImportedCave> (*import_cave)(Record&, const Origin&);
  Machine machine = Machine::c64;
  Layout layout = Layout::plain;
  bool names_by_number = false;
};

constexpr auto formats = std::to_array<BinaryFormat>({
    {"PLC", import_construction_kit, Machine::c64, Layout::kit_groups, true},
    {"PCA", import_construction_kit, Machine::atari},
    {"DLB", import_packed_kit, Machine::c64, Layout::first_twenty},
    {"BD1", import_boulder_dash_1, Machine::c64, Layout::intermissions_last},
    {"B1A", import_boulder_dash_1, Machine::atari, Layout::intermissions_last},
    {"BD2", import_boulder_dash_2, Machine::c64, Layout::intermissions_last},
    {"B2A", import_boulder_dash_2, Machine::atari, Layout::intermissions_last},
    {"1ST", import_first_boulder},
    {"CRL", import_crazy_light, Machine::c64, Layout::plain, true},
    {"CD7", import_crazy_dream},
});

// Null if the header names none that we know.
const BinaryFormat* format_of(std::string_view bytes) {
  for (const BinaryFormat& format : formats) {
    if (bytes.starts_with(header_mark) &&
        Record(bytes).has_at(header_mark.size(), format.letters)) {
      return &format;
    }
  }
  return nullptr;
}

std::optional<Error> check_header(std::string_view bytes) {
  if (bytes.size() > limits::file_bytes) {
    return Error{"the file is larger than the limit of " +
                 with_commas(limits::file_bytes / limits::megabyte) + " MB"};
  }
  const std::string advice = "; look for another copy of it";
  if (bytes.size() < header_bytes) {
    return Error{"this GDash file is cut short before its first cave" + advice};
  }
  if (format_of(bytes) == nullptr) {
    return Error{
        "this GDash file is damaged, or of a kind that Rockfall does not know: it starts " +
        in_quotes(bytes.substr(0, length_offset))};
  }
  std::int64_t body_bytes = 0;
  for (std::size_t offset = header_bytes - 1; offset >= length_offset; --offset) {
    body_bytes = (body_bytes * byte_values) + Record(bytes)[offset];
  }
  const std::int64_t expected = body_bytes + std::int64_t{header_bytes};
  if (expected != std::ssize(bytes)) {
    return Error{"this GDash file is damaged: it should have " + counted(expected, "byte") +
                 ", but has " + with_commas(std::ssize(bytes)) + advice};
  }
  return std::nullopt;
}

struct ReadCaves {
  std::vector<ImportedCave> caves;  // In the file's order.
  std::string fault;                // What is wrong with the next one, if anything.
};

Result<ImportedCave> read_record(const BinaryFormat& format, Record& record, const Origin& origin) {
  if (format.layout == Layout::intermissions_last && origin.index == caves_in_game) {
    return Error{"is one more than its game can hold"};
  }
  Result<ImportedCave> cave = format.import_cave(record, origin);
  if (record.is_cut_short()) {
    return Error{"is cut short"};
  }
  return cave;
}

Error past_limit(int limit, std::string_view noun) {
  return {"this GDash file has more than the limit of " + counted(limit, noun)};
}

// An error is a limit that was passed.
Result<ReadCaves> read_records(const BinaryFormat& format, std::string_view body,
                               PatchedSet patched) {
  ReadCaves read;
  std::int64_t commands = 0;
  for (int index = 0; !body.empty(); ++index) {
    if (format.layout == Layout::first_twenty && index == caves_in_game) {
      break;
    }
    Record record(body);
    Result<ImportedCave> cave = read_record(format, record, {format.machine, patched, index});
    if (!cave) {
      read.fault = cave.error().message;
      break;
    }
    commands += std::ssize(cave->drawing.lines());
    if (commands > limits::binary_drawing_commands) {
      return past_limit(limits::binary_drawing_commands, "drawing command");
    }
    if (index == limits::binary_caves) {
      return past_limit(limits::binary_caves, "cave");
    }
    read.caves.push_back(std::move(*cave));
    body.remove_prefix(record.position());
  }
  return read;
}

std::string damage_in(const ReadCaves& read) {
  if (read.fault.empty()) {
    return "";
  }
  return "the GDash file is damaged, so only " + counted(std::ssize(read.caves), "cave") +
         " could be read: the next cave " + read.fault;
}

Result<Section> import_body(const BinaryFormat& format, std::string_view body,
                            std::string_view name) {
  const PatchedSet patched = recognise_set(format.letters, body);
  Result<ReadCaves> read = read_records(format, body, patched);
  if (!read) {
    return read.error();
  }
  std::vector<ImportedCave>& caves = read->caves;
  if (caves.empty()) {
    return Error{body.empty() ? "this GDash file holds no cave"
                              : "this GDash file is damaged: its first cave " + read->fault};
  }
  if (format.layout == Layout::intermissions_last) {
    caves = with_intermissions_between(std::move(caves));
  } else if (format.layout == Layout::kit_groups) {
    choose_kit_starts(caves, Record(body));
  }
  name_the_nameless(caves, format.names_by_number);
  patch_caves(patched, caves);
  return set_tree(caves, name, damage_in(*read));
}

}  // namespace
}  // namespace binary

std::string binary_set_name(std::string_view path) {
  const std::string_view file = file_name_in(path);
  std::string name = printable(file.substr(0, file.rfind('.')));
  std::ranges::replace(name, '_', ' ');
  return std::string(trimmed(name));
}

Result<Section> import_binary_set(std::string_view bytes, std::string_view path) {
  if (std::optional<Error> error = binary::check_header(bytes)) {
    return std::move(*error);
  }
  return binary::import_body(*binary::format_of(bytes), bytes.substr(binary::header_bytes),
                             binary_set_name(path));
}

Result<Section> read_set_file(std::string_view bytes, std::string_view path) {
  return is_binary_set(bytes) ? as_cave_tree(import_binary_set(bytes, path))
                              : read_cave_file(bytes);
}

}  // namespace rockfall::format
