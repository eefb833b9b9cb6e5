#include "editor/commands.hpp"

#include <algorithm>
#include <string>

#include "editor/maps.hpp"

namespace rockfall::editor {
namespace {

// The section to which commands for all levels can be added. If the last one has a [Level] tag that
// is never closed, a command at its end would be for that level alone, so a new section is made.
Section& objects_for(Section& cave) {
  Section* objects = last_section(cave, "objects");
  if (objects == nullptr) {
    return insert_section(cave, first_replay(cave), Section("objects"));
  }
  const auto is_tag = [](const format::Line& line) { return line.text.starts_with('['); };
  return std::ranges::any_of(objects->lines, is_tag) ? cave.add(Section("objects")) : *objects;
}

// Commands are carried out in order, so a group can take more only while nothing follows it.
Section& group_for(Section& objects, int level) {
  Section group("Level");
  group.argument = std::to_string(level);
  if (!objects.sections.empty()) {
    Section& last = objects.sections.back();
    if (last.is(group.name) && last.argument == group.argument && last.sections.empty() &&
        last.lines_before == objects.lines.size()) {
      return last;
    }
  }
  return objects.add(std::move(group));
}

// Each run of one element, along a row or else down a column, is one command.
void add_patch(Section& commands, Sheet patch) {
  for (const Point from : patch.points()) {
    const Brush brush = patch[from];
    if (brush == Brush::none) {
      continue;
    }
    const auto is_due = [&](Point at) { return patch.value_or(at, Brush::none) == brush; };
    const Direction way = is_due(from + Direction::right) ? Direction::right : Direction::down;
    Point to = from;
    for (Point at = from; is_due(at); at = at + way) {
      patch[at] = Brush::none;
      to = at;
    }
    const std::string ends = words_for(from) + (to == from ? "" : " " + words_for(to));
    commands.add(to == from ? "Point" : "Line", ends + " " + std::string(facts_of(brush).name));
  }
}

}  // namespace

void add_commands(Section& cave, const Alteration& alteration, int level) {
  Section added;
  if (const std::optional<Transfer>& transfer = alteration.transfer) {
    added.add("CopyPaste", words_for(transfer->from) + " " + words_for(transfer->to) +
                               (transfer->mirrors ? " mirror" : " nomirror") +
                               (transfer->flips ? " flip" : " noflip"));
  }
  add_patch(added, alteration.patch);
  if (!added.lines.empty()) {
    Section& objects = objects_for(cave);
    std::vector<format::Line>& lines =
        level == every_level ? objects.lines : group_for(objects, level).lines;
    lines.insert(lines.end(), added.lines.begin(), added.lines.end());
  }
}

}  // namespace rockfall::editor
