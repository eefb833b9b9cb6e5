#include "editor/tree.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/assert.hpp"
#include "format/set_info.hpp"
#include "format/text.hpp"

namespace rockfall::editor {
namespace {

// Extends the path down to a cave. Caves are counted in the order of `format::caves_in`.
bool descend(Section& section, int& caves_to_pass, CavePlace& place) {
  place.path.push_back(&section);
  if (section.is("cave")) {
    if (caves_to_pass-- == 0) {
      return true;
    }
  } else {
    for (Section& child : section.sections) {
      if (descend(child, caves_to_pass, place)) {
        return true;
      }
    }
  }
  place.path.pop_back();
  return false;
}

// A setting goes before the first section that is not a list of scores or of map codes.
void insert_setting(Section& section, format::Line line) {
  std::size_t position = section.lines.size();
  bool found = false;
  for (Section& child : section.sections) {
    if (!found && !child.is("highscore") && !child.is("mapcodes")) {
      found = true;
      position = child.lines_before;
    }
    child.lines_before += found ? 1 : 0;
  }
  section.lines.insert(section.lines.begin() + static_cast<std::ptrdiff_t>(position),
                       std::move(line));
}

void remove_line(Section& section, std::ptrdiff_t position) {
  section.lines.erase(section.lines.begin() + position);
  for (Section& child : section.sections) {
    child.lines_before -= std::cmp_greater(child.lines_before, position) ? 1 : 0;
  }
}

}  // namespace

Section* CavePlace::within(std::string_view name) const {
  for (Section* section : std::views::reverse(path)) {
    if (section->is(name)) {
      return section;
    }
  }
  return nullptr;
}

CavePlace find_cave(Section& root, int index) {
  CavePlace place;
  const bool found = descend(root, index, place);
  ROCKFALL_ASSERT(found);
  return place;
}

Section& first_game(Section& root) {
  if (Section* game = format::find_game(root)) {
    return *game;
  }
  Section& parent = find_cave(root, 0).parent();
  Section game("game");
  for (const Section* cave : parent.sections_named("cave")) {
    game.add(*cave);
  }
  remove_sections(parent, "cave");
  return parent.add(std::move(game));
}

Section* last_section(Section& parent, std::string_view name) {
  for (Section& child : std::views::reverse(parent.sections)) {
    if (child.is(name)) {
      return &child;
    }
  }
  return nullptr;
}

Section& insert_section(Section& parent, std::size_t position, Section child) {
  if (position == parent.sections.size()) {
    return parent.add(std::move(child));
  }
  child.lines_before = parent.sections[position].lines_before;
  return *parent.sections.insert(parent.sections.begin() + static_cast<std::ptrdiff_t>(position),
                                 std::move(child));
}

std::size_t first_replay(const Section& cave) {
  const auto found = std::ranges::find_if(
      cave.sections, [](const Section& child) { return child.is("replay") || child.is("demo"); });
  return static_cast<std::size_t>(found - cave.sections.begin());
}

void remove_sections(Section& parent, std::string_view name) {
  std::erase_if(parent.sections, [&](const Section& child) { return child.is(name); });
}

void put(Section& section, std::string_view key, std::string_view value, std::string_view effect) {
  Section safe;
  safe.add(key, value);
  bool found = false;
  for (format::Line& line : section.lines) {
    std::string_view words = line.value();
    if (format::same_word(line.key(), key) &&
        (effect.empty() || format::same_word(format::take_word(words), effect))) {
      line = safe.lines.front();
      found = true;
    }
  }
  if (!found) {
    insert_setting(section, safe.lines.front());
  }
}

void remove_lines(Section& section, std::string_view key) {
  while (const format::Line* line = section.find(key)) {
    remove_line(section, line - section.lines.data());
  }
}

bool has_comment(const Section& section, std::string_view comment) {
  return std::ranges::count(section.lines, comment, &format::Line::text) > 0;
}

void set_comment(Section& section, std::string_view comment, bool wanted) {
  if (wanted && !has_comment(section, comment)) {
    insert_setting(section, {std::string(comment)});
  }
  while (!wanted && has_comment(section, comment)) {
    const auto found = std::ranges::find(section.lines, comment, &format::Line::text);
    remove_line(section, found - section.lines.begin());
  }
}

}  // namespace rockfall::editor
