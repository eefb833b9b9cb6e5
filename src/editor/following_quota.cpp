#include "editor/following_quota.hpp"

#include <string>

#include "editor/tools.hpp"

namespace rockfall::editor {
namespace {

constexpr std::string_view following_opening = "; The quota follows the diamonds ";

std::string comment_for(Levels levels) {
  std::string comment(following_opening);
  if (levels.all()) {
    return comment + "until it is set.";
  }
  comment += "at these levels:";
  for (int level = 1; level <= classic::levels; ++level) {
    comment += levels[level - 1] ? " " + std::to_string(level) : "";
  }
  return comment;
}

}  // namespace

Levels following_levels(const Section& cave) {
  Levels levels;
  for (const format::Line& line : cave.lines) {
    if (line.text.starts_with(following_opening)) {
      for (int level = 1; level <= classic::levels; ++level) {
        levels[level - 1] = line.text.find(std::to_string(level)) != std::string::npos;
      }
      return line.text == comment_for(~Levels()) ? ~Levels() : levels;
    }
  }
  return levels;
}

void set_following_levels(Section& cave, Levels levels) {
  set_comment(cave, comment_for(following_levels(cave)), false);
  set_comment(cave, comment_for(levels), levels.any());
}

Sheet with_least_diamonds(Sheet sheet, const CaveKind& kind) {
  Point miner;
  for (const Point at : sheet.points()) {
    miner = sheet[at] == Brush::entrance ? at : miner;
  }
  const std::optional<Point> place = nearest_ground(sheet, miner + Point{2, 0});
  if (place && diamonds_on(sheet) < kind.facts().least_quota) {
    sheet[*place] = Brush::diamond;
  }
  return sheet;
}

}  // namespace rockfall::editor
