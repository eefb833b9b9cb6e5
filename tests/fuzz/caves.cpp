// A cave file is read, saved, and played by whichever engine it asks for.
#include "format/any_cave.hpp"
#include "fuzz.hpp"

void rockfall::fuzz::try_input(std::string_view bytes) {
  const auto root = format::read_cave_file(bytes);
  if (!root) {
    return;
  }
  const std::vector<format::CaveEntry> entries = format::caves_in(*root);
  const auto saved = format::read_cave_file(format::write_tree(*root));
  require(saved && format::caves_in(*saved).size() == entries.size());

  const int level = 1 + static_cast<int>(bytes.size() % classic::levels);
  const auto cave = format::read_any_cave(entries.back(), level, 1);
  if (!cave) {
    return;
  }
  Moves moves;
  for (const format::Section* replay : format::replays_in(*entries.back().section)) {
    if (const auto read = format::read_replay(*replay)) {
      moves = *read;
    }
  }
  play_a_little(*cave, moves);
}
