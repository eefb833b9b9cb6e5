#include "activities/editor/editor_layout.hpp"

#include <algorithm>
#include <utility>

#include "art/maths.hpp"
#include "art/ui/boxes.hpp"

namespace rockfall::app {
namespace {

using art::real;
using enum EditorAction;
using Buttons = std::vector<EditorButton>;

constexpr float tight_side = 50;
constexpr float roomy_side = 66;
constexpr float largest_side = 92;
constexpr float status_height = 24;
constexpr float verdict_height = 58;
constexpr int tool_count = 8;

Buttons buttons_for(std::initializer_list<EditorAction> actions) {
  Buttons buttons;
  for (const EditorAction action : actions) {
    buttons.push_back({action});
  }
  return buttons;
}

// In reading order.
void place(EditorLayout& layout, Buttons buttons, Box box, Size grid) {
  const float width = box.width / real(grid.width);
  const float height = box.height / real(grid.height);
  int index = 0;
  for (EditorButton& button : buttons) {
    button.box = {box.x + (real(index % grid.width) * width),
                  box.y + (real(index / grid.width) * height), width, height};
    layout.buttons.push_back(button);
    ++index;
  }
}

void place_row(EditorLayout& layout, std::initializer_list<EditorAction> actions, Box box) {
  place(layout, buttons_for(actions), box, {static_cast<int>(actions.size()), 1});
}

// The buttons that say which cave and level are in view, where there is a choice.
Buttons whereabouts_buttons(const LayoutNeeds& needs) {
  Buttons buttons = needs.has_levels ? buttons_for({level, scope}) : Buttons();
  if (needs.has_caves) {
    buttons.push_back({caves});
  }
  return buttons;
}

Buttons brush_buttons(const LayoutNeeds& needs) {
  Buttons buttons;
  for (const editor::Brush each : needs.palette) {
    buttons.push_back({brush, each});
  }
  return buttons;
}

Buttons palette_buttons(const LayoutNeeds& needs, std::size_t room) {
  if (needs.selecting) {
    return buttons_for({copy, cut, paste, mirror, flip, clear});
  }
  Buttons buttons = brush_buttons(needs);
  if (buttons.size() > room || !needs.groups.empty()) {
    buttons.resize(std::min(buttons.size(), std::max<std::size_t>(room, 2) - 1));
    if (std::ranges::count(buttons, needs.brush, &EditorButton::brush) == 0) {
      buttons.back().brush = needs.brush;
    }
    buttons.push_back({more});
  }
  return buttons;
}

void place_palette(EditorLayout& layout, const LayoutNeeds& needs, Box box, Size grid) {
  place(layout, palette_buttons(needs, grid.area()), box, grid);
}

void place_verdict(EditorLayout& layout, Box box, float side) {
  place_row(layout, {route, watch}, art::cut_right(box, 2 * side));
  layout.verdict = box;
}

// The tabs go along the screen's shorter side, and leave the brushes the more room.
void place_group_tabs(EditorLayout& layout, Box& screen, const LayoutNeeds& needs) {
  constexpr float gap = 8;
  Buttons tabs;
  for (const editor::BrushGroup& each : needs.groups) {
    tabs.push_back({group, each.brushes.front()});
  }
  tabs.push_back({more});
  const int count = static_cast<int>(tabs.size());
  const float side = std::min(std::min(screen.width, screen.height) / real(count), largest_side);
  if (screen.width > screen.height) {
    place(layout, tabs,
          art::centred(art::cut_left(screen, roomy_side).centre(), roomy_side, side * real(count)),
          {1, count});
    art::cut_left(screen, gap);
  } else {
    place(layout, tabs,
          art::centred(art::cut_top(screen, roomy_side).centre(), side * real(count), roomy_side),
          {count, 1});
    art::cut_top(screen, gap);
  }
}

void lay_out_open_palette(EditorLayout& layout, Box screen, const LayoutNeeds& needs) {
  layout.status = art::cut_bottom(screen, status_height);
  place_group_tabs(layout, screen, needs);
  const int count = static_cast<int>(needs.palette.size());
  Size best{1, count};
  const auto side_in = [&](Size grid) {
    return std::min(
        {screen.width / real(grid.width), screen.height / real(grid.height), largest_side});
  };
  for (int columns = 2; columns <= count; ++columns) {
    if (const Size grid{columns, (count + columns - 1) / columns}; side_in(grid) > side_in(best)) {
      best = grid;
    }
  }
  place(layout, brush_buttons(needs),
        art::centred(screen.centre(), std::min(screen.width, largest_side * real(best.width)),
                     side_in(best) * real(best.height)),
        best);
}

void lay_out_upright(EditorLayout& layout, Box screen, const LayoutNeeds& needs) {
  constexpr int columns = 7;
  const float side = std::clamp(screen.width / columns, tight_side, roomy_side);
  place_row(layout, {menu, settings, undo, redo, zoom, pan, play}, art::cut_top(screen, side));
  place_verdict(layout, art::cut_top(screen, verdict_height), tight_side);
  if (const Buttons extra = whereabouts_buttons(needs); !extra.empty()) {
    place(layout, extra, art::cut_top(screen, tight_side), {static_cast<int>(extra.size()), 1});
  }
  const int brush_columns =
      !needs.groups.empty() || needs.palette.size() > 2 * columns ? columns : columns - 1;
  place_palette(layout, needs, art::cut_bottom(screen, 2 * side),
                {needs.selecting ? 3 : brush_columns, 2});
  place_row(layout, {pencil, line, rectangle, fill, scatter, pick, select},
            art::cut_bottom(screen, side));
  layout.status = art::cut_bottom(screen, status_height);
  layout.cave = screen;
}

void lay_out_wide(EditorLayout& layout, Box screen, const LayoutNeeds& needs) {
  constexpr float narrowest_roomy = 1100;
  constexpr float narrowest_verdict = 240;
  constexpr float tight_stretch = 4;  // What a small button gains in height, if there is room.
  constexpr int fewest_rows = 6;      // Our own rules' brushes stay in two columns even with fewer.
  const bool roomy =
      screen.width >= narrowest_roomy && screen.height >= (tool_count + 1) * roomy_side;
  const float side = roomy ? roomy_side : tight_side;
  Box top = art::cut_top(screen, std::max(side, verdict_height));
  place_row(layout, {menu, settings, undo, redo}, art::cut_left(top, 4 * side));
  if (roomy) {
    place_row(layout, {zoom_out, zoom_in}, art::cut_left(top, 2 * side));
  }
  place_row(layout, {zoom}, art::cut_left(top, side));
  place_row(layout, {play}, art::cut_right(top, roomy ? 2 * side : side));
  const int rows = std::max(1, art::floored(screen.height / side));
  // The further buttons go beside the verdict if that leaves it room, and otherwise with the tools.
  Buttons left = buttons_for({pencil, line, rectangle, fill, scatter, pick, select, pan});
  const Buttons extra = whereabouts_buttons(needs);
  const int extra_count = static_cast<int>(extra.size());
  const bool fit_on_top = top.width - (real(extra_count + 2) * side) >= narrowest_verdict;
  if (extra_count > 0 && (fit_on_top || tool_count + extra_count > 2 * rows)) {
    place(layout, extra, art::cut_left(top, real(extra_count) * side), {extra_count, 1});
  } else {
    left.insert(left.end(), extra.begin(), extra.end());
  }
  place_verdict(layout, top, side);

  const auto strip = [&](Box box, int used) {
    return art::cut_top(box,
                        std::min(box.height, real(used) * (side + (roomy ? 0 : tight_stretch))));
  };
  const int left_count = static_cast<int>(left.size());
  const Size grid = rows >= left_count ? Size{1, left_count} : Size{2, (left_count + 1) / 2};
  place(layout, left, strip(art::cut_left(screen, real(grid.width) * side), grid.height), grid);
  const bool long_palette = !needs.groups.empty() ||
                            std::cmp_greater(needs.palette.size(), 2 * std::max(rows, fewest_rows));
  const int most_columns = roomy ? 4 : 3;
  const int columns = long_palette ? most_columns : 2;
  place_palette(layout, needs, strip(art::cut_right(screen, real(columns) * side), rows),
                {columns, rows});
  layout.status = art::cut_bottom(screen, status_height);
  layout.cave = screen;
}

}  // namespace

EditorLayout lay_out_editor(Box screen, const LayoutNeeds& needs) {
  constexpr float narrowest_wide = 560;
  EditorLayout layout;
  if (needs.palette_open) {
    lay_out_open_palette(layout, screen, needs);
  } else if (screen.width > screen.height && screen.width >= narrowest_wide) {
    lay_out_wide(layout, screen, needs);
  } else {
    lay_out_upright(layout, screen, needs);
  }
  return layout;
}

}  // namespace rockfall::app
