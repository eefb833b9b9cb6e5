// A cave that has been read from a binary record, and is not yet a section of the tree.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "format/bdcff.hpp"
#include "format/binary/drawing_commands.hpp"
#include "format/binary/element_codes.hpp"

namespace rockfall::format::binary {

// Every cell in reading order.
using CodedMap = std::vector<CodedElement>;

struct ImportedCave {
  std::string name;  // Empty if the record has none.
  bool selectable = true;
  bool intermission = false;
  bool small = false;  // Only the top left quarter is shown.
  Section settings;
  CodedMap map;  // Empty if the cave starts from a random fill.
  DrawingCommands drawing;

  // Says what something turns into or looks like, in place of any earlier line for that effect.
  void set_effect(std::string_view effect, std::string_view element);
};

// Reads rows of twenty bytes, two cells to a byte. All other rows are steel.
CodedMap read_half_byte_map(Record& record, int first_row, int rows);
// Reads a whole map, with one cell in each byte, from the start of a record.
CodedMap whole_byte_map(const Record& record, const ElementCodes& codes);

}  // namespace rockfall::format::binary
