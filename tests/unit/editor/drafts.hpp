// Drafts and sheets for the tests of the editor.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "cave/classic/symbols.hpp"
#include "editor/draft.hpp"
#include "editor/resizing.hpp"
#include "editor/tools.hpp"

namespace rockfall::editor {

using Rows = std::vector<std::string>;

// Five different levels, a cave that cannot be played, and much that we do not understand.
inline const std::string drawn_set = R"([BDCFF]
Version=0.5
[mapcodes]
Length=1
r=DIAMOND
[/mapcodes]
[game]
Name=Old set
Caves=2
; A comment
CaveTime=80 70 60 50 40

[cave]
Name=Drawn
Mood=grim
Size=12 8
RandomFill=BOULDER 60
[music]
tune 3
[/music]
[objects]
Point=1 1 INBOX
[Level=2]
Point=2 1 OUTBOX
[/Level]
[/objects]
[replay]
Movements=.3 r
[/replay]
[/cave]

[cave]
Name=Haunted
Gravitation=none
Size=3 1
[map]
gAt
[/map]
[/cave]
[/game]
[/BDCFF]
)";

inline Rows rows_of(const Sheet& sheet) {
  Rows rows(sheet.height());
  for (const Point at : sheet.points()) {
    rows[at.y] += symbol_of(sheet[at]);
  }
  return rows;
}

inline Draft blank_with_levels(Ruleset ruleset = Ruleset::classic) {
  Draft draft = Draft::blank(ruleset);
  draft.set_field("Set.Levels", "5");
  return draft;
}

inline Draft draft_of(Ruleset ruleset, const Rows& rows, int quota = 0) {
  Draft draft = blank_with_levels(ruleset);
  draft.set_map(classic::elements_of_map(rows));
  draft.set_field("DiamondsRequired", std::to_string(quota));
  return draft;
}

inline Alteration line_on(const Draft& draft, Point from, Point to, Brush brush) {
  return {draw_line(blank_patch(draft.sheet().size()), from, to, brush)};
}

inline void dab(Draft& draft, Point at, Brush brush) {
  draft.paint(line_on(draft, at, at, brush));
}

inline Sheet sheet_at(Draft draft, int level) {
  draft.set_level(level);
  return draft.sheet();
}

inline bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

inline Draft reopened(const Draft& draft) {
  return *Draft::open(draft.text(), draft.current());
}

inline Field field_of(const Draft& draft, std::string_view key) {
  for (const Field& field : draft.fields()) {
    if (field.key == key) {
      return field;
    }
  }
  ADD_FAILURE() << "no field " << key;
  return {};
}

}  // namespace rockfall::editor
