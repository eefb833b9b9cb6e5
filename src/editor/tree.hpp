// Small changes to a file's tree that leave all else where it was.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "format/bdcff.hpp"

namespace rockfall::editor {

using format::Section;

// The sections from the root down to one cave.
struct CavePlace {
  std::vector<Section*> path;

  [[nodiscard]] Section& cave() const { return *path.back(); }
  [[nodiscard]] Section& parent() const { return *path[path.size() - 2]; }
  // The cave's position among its parent's sections.
  [[nodiscard]] std::size_t position() const {
    return static_cast<std::size_t>(&cave() - parent().sections.data());
  }
  // The nearest section of that name round the cave, or null.
  [[nodiscard]] Section* within(std::string_view name) const;
};

// The file must have that cave.
CavePlace find_cave(Section& root, int index);

// The [game] that describes the set. A file that has none is given one, round its caves.
Section& first_game(Section& root);
// The last section of that name directly inside the parent, or null.
Section* last_section(Section& parent, std::string_view name);
// The child comes after the same lines of its parent as the section that it displaces.
Section& insert_section(Section& parent, std::size_t position, Section child);
// The position among a cave's sections at which its replays begin, or would begin.
std::size_t first_replay(const Section& cave);
void remove_sections(Section& parent, std::string_view name);

// Changes every line of that key, or adds one before the map and the caves. With `effect`, only
// the lines whose value begins with that word count.
void put(Section& section, std::string_view key, std::string_view value,
         std::string_view effect = "");
void remove_lines(Section& section, std::string_view key);

// The editor remembers some things about a cave in comments, which every reader passes over.
bool has_comment(const Section& section, std::string_view comment);
void set_comment(Section& section, std::string_view comment, bool wanted);

}  // namespace rockfall::editor
