// A binary set is imported, saved as BDCFF, read again and played.
#include "format/any_cave.hpp"
#include "format/binary/binary_set.hpp"
#include "fuzz.hpp"

namespace rockfall::fuzz {
namespace {

// Otherwise any change of length would be refused at the header.
std::string with_right_length(std::string_view bytes) {
  constexpr std::size_t length_offset = 8;
  constexpr std::size_t header_bytes = 12;
  std::string file(bytes);
  for (std::size_t at = length_offset; at < header_bytes && file.size() >= header_bytes; ++at) {
    file[at] = static_cast<char>((file.size() - header_bytes) >> (8 * (at - length_offset)));
  }
  return file;
}

}  // namespace

void try_input(std::string_view bytes) {
  const std::string file = with_right_length(bytes);
  require(file == bytes || !format::import_binary_set(bytes));
  const auto root = format::as_cave_tree(format::import_binary_set(file, "set.gds"));
  if (!root) {
    return;
  }
  const std::string text = format::write_tree(*root);
  const auto saved = format::read_cave_file(text);
  require(saved && format::write_tree(*saved) == text);

  const std::vector<format::CaveEntry> entries = format::caves_in(*saved);
  const format::CaveEntry& entry = entries[bytes.size() % entries.size()];
  const int level = 1 + static_cast<int>(bytes.size() % classic::levels);
  format::Omissions omissions;
  const auto cave = format::read_any_cave(entry, level, 1, omissions);
  if (cave) {
    // The reader understands every line that an importer writes.
    require(omissions.list().size() == (entry.damage != nullptr ? 1 : 0));
    play_a_little(*cave, {});
  }
}

}  // namespace rockfall::fuzz
