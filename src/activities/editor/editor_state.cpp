#include "activities/editor/editor_state.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "art/canvas.hpp"
#include "art/maths.hpp"
#include "art/ui/boxes.hpp"
#include "art/ui/theme.hpp"

namespace rockfall::app {
namespace {

constexpr int close_look = 3;  // Steps of zoom.

// A gamepad has no use for Pan, since the view follows the cursor.
Tool tool_after(Tool tool) {
  using enum Tool;
  constexpr std::array cycle{pencil, line, rectangle, fill, scatter, pick, select};
  const auto next = std::ranges::find(cycle, tool) - cycle.begin() + 1;
  return next < std::ssize(cycle) ? cycle[next] : cycle.front();
}

// It is 0 for a brush that is in no group.
std::size_t group_of(const EditorState& screen, editor::Brush brush) {
  const auto groups = screen.groups();
  const auto found = std::ranges::find_if(groups, [&](const editor::BrushGroup& group) {
    return std::ranges::count(group.brushes, brush) > 0;
  });
  return found == groups.end() ? 0 : static_cast<std::size_t>(found - groups.begin());
}

// Beside the cave, every group starts with the two brushes that rub out.
std::vector<editor::Brush> brushes_on_offer(const EditorState& screen) {
  const auto brushes =
      screen.groups().empty() ? screen.palette() : screen.groups()[screen.group].brushes;
  std::vector<editor::Brush> offered(brushes.begin(), brushes.end());
  if (!screen.palette_open && offered.front() != editor::Brush::dirt) {
    offered.insert(offered.begin(), {editor::Brush::dirt, editor::Brush::space});
  }
  return offered;
}

void step_group(EditorState& screen) {
  if (const auto groups = screen.groups(); !groups.empty()) {
    screen.group = (screen.group + 1) % groups.size();
    screen.strokes.choose_brush(groups[screen.group].brushes.front());
  }
}

void step_brush(EditorState& screen, int by) {
  const auto palette = screen.palette();
  const auto index = std::ranges::find(palette, screen.strokes.brush()) - palette.begin();
  screen.strokes.choose_brush(
      palette[art::wrapped(static_cast<int>(index) + by, static_cast<int>(palette.size()))]);
  screen.group = group_of(screen, screen.strokes.brush());
}

void zoom_at_cursor(EditorState& screen, int steps) {
  Viewport& viewport = screen.viewport;
  viewport.zoom(steps, viewport.area().centre());
  viewport.pan(viewport.area().centre() - viewport.box_of(screen.strokes.cursor()).centre());
}

// The actions that concern only the cave and levels in view, the selection or the tool.
void pass_on(EditorAction action, editor::Draft& draft, Strokes& strokes) {
  switch (action) {
    case EditorAction::previous_cave:
      return draft.select(draft.current() - 1);
    case EditorAction::next_cave:
      return draft.select(draft.current() + 1);
    case EditorAction::level:
      return draft.set_level(draft.level() < draft.level_count() ? draft.level() + 1 : 1);
    case EditorAction::scope:
      return draft.edit_one_level(!draft.edits_one_level());
    case EditorAction::copy:
      return strokes.copy();
    case EditorAction::cut:
      strokes.copy();
      return strokes.clear();
    case EditorAction::paste:
      return strokes.paste();
    case EditorAction::mirror:
      return strokes.mirror();
    case EditorAction::flip:
      return strokes.flip();
    case EditorAction::clear:
      return strokes.clear();
    case EditorAction::next_tool:
      return strokes.choose_tool(tool_after(strokes.tool()));
    default:
      if (const std::optional<Tool> tool = facts_of(action).tool) {
        strokes.choose_tool(*tool);
      }
  }
}

}  // namespace

bool EditorState::perform(const EditorButton& button) {
  if (!allows(button.action)) {
    return false;
  }
  const bool was_stroking = strokes.stroking();
  const bool palette_was_open = std::exchange(palette_open, false);
  strokes.cancel();
  switch (button.action) {
    case EditorAction::menu:
      // Escape first backs out of whatever is under way.
      return !was_stroking && !palette_was_open;
    case EditorAction::settings:
    case EditorAction::caves:
    case EditorAction::watch:
    case EditorAction::play:
      return true;
    case EditorAction::undo:
      if (!was_stroking) {
        draft.undo();
      }
      break;
    case EditorAction::redo:
      draft.redo();
      break;
    case EditorAction::zoom_out:
    case EditorAction::zoom_in:
      zoom_at_cursor(*this, button.action == EditorAction::zoom_in ? 1 : -1);
      break;
    case EditorAction::zoom:
      viewport.zoomed() ? viewport.zoom_to_fit() : zoom_at_cursor(*this, close_look);
      break;
    case EditorAction::route:
      shows_route = !shows_route;
      break;
    case EditorAction::more:
      palette_open = !palette_was_open;
      break;
    case EditorAction::brush:
      strokes.choose_brush(button.brush);
      break;
    case EditorAction::group:
      palette_open = true;
      group = group_of(*this, button.brush);
      break;
    case EditorAction::next_group:
      palette_open = palette_was_open;
      step_group(*this);
      break;
    case EditorAction::previous_brush:
    case EditorAction::next_brush:
      palette_open = palette_was_open;
      step_brush(*this, button.action == EditorAction::next_brush ? 1 : -1);
      break;
    default:
      pass_on(button.action, draft, strokes);
  }
  return false;
}

void EditorState::lay_out(Size size, float pixel_ratio) {
  unit = art::unit_for(size, pixel_ratio);
  const Box whole = art::box_of({0, 0, size.width, size.height});
  layout = lay_out_editor(art::scaled(whole, 1 / unit),
                          {brushes_on_offer(*this), strokes.brush(), strokes.tool() == Tool::select,
                           palette_open, groups(), draft.cave_count() > 1, draft.has_levels()});
  if (!palette_open) {
    viewport.frame(art::rect_of(art::scaled(layout.cave, unit)), draft.sheet().size(), unit);
  }
}

bool EditorState::allows(EditorAction action) const {
  switch (action) {
    case EditorAction::undo:
      return draft.can_undo();
    case EditorAction::redo:
      return draft.can_redo();
    case EditorAction::cut:
      return strokes.selection().has_value();
    case EditorAction::paste:
      return strokes.can_paste() && draft.sheet().width() > 0;
    case EditorAction::copy:
    case EditorAction::mirror:
    case EditorAction::flip:
      return draft.sheet().width() > 0;
    case EditorAction::level:
    case EditorAction::scope:
      return draft.has_levels();
    case EditorAction::zoom_out:
      return viewport.zoomed();
    case EditorAction::zoom_in:
      return viewport.can_zoom_in();
    case EditorAction::route:
    case EditorAction::watch:
      return !judge.finding().moves.empty();
    default:
      return true;
  }
}

bool EditorState::has_chosen(const EditorButton& button) const {
  if (button.action == EditorAction::group) {
    return group_of(*this, button.brush) == group;
  }
  return (button.action == EditorAction::brush && button.brush == strokes.brush()) ||
         (button.action == EditorAction::route && shows_route) ||
         (button.action == EditorAction::scope && draft.edits_one_level()) ||
         facts_of(button.action).tool == strokes.tool();
}

ActionFacts EditorState::facts_for(const EditorButton& button) const {
  constexpr std::string_view digits = "123456789";
  ActionFacts facts = facts_of(button.action);
  if (button.action == EditorAction::brush) {
    const std::size_t index = std::ranges::find(palette(), button.brush) - palette().begin();
    facts.id = classic::facts_of(button.brush).name;
    facts.name = editor::label_of(button.brush);
    facts.key = digits.substr(std::min(index, digits.size()), 1);
  } else if (button.action == EditorAction::group) {
    const editor::BrushGroup& shown = groups()[group_of(*this, button.brush)];
    facts.id = shown.id;
    facts.name = shown.name;
  } else if (button.action == EditorAction::rectangle &&
             strokes.filling() == editor::Filling::solid) {
    facts.sign = art::Sign::block;
  } else if (button.action == EditorAction::zoom && viewport.zoomed()) {
    facts.name = "Fit";
    facts.sign = art::Sign::fit;
  } else if (button.action == EditorAction::more && palette_open) {
    facts.name = "Close";
    facts.help = "Go back to the cave.";
    facts.sign = art::Sign::cross;
  }
  return facts;
}

std::string EditorState::levels_in_words() const {
  const std::string level = std::to_string(draft.level());
  return "Level " + level + " of " + std::to_string(draft.last_level()) +
         (draft.edits_one_level() ? ". Edits change it alone." : ". Edits change every level.");
}

std::string_view EditorState::advice() const {
  if (palette_open) {
    return "Choose a brush. A dot marks one that looks like another.";
  }
  if (!problems.empty() && !draft.can_undo()) {
    return "This cave has problems, which the menu lists.";
  }
  if (strokes.cropped()) {
    return "Only part of the piece fits in this cave.";
  }
  if (device == input::Device::gamepad) {
    return "A draws, B undoes, X changes tool, LB and RB the brush, Y plays.";
  }
  if (by_cursor) {
    return strokes.stroking() ? "Move with the arrows. Space ends, and Esc cancels."
                              : "Arrows move, Space draws, [ and ] change the brush.";
  }
  if (device == input::Device::finger && strokes.tool() == Tool::pencil) {
    return "Drag to draw. Two fingers zoom and pan.";
  }
  return facts_of(strokes.tool()).help;
}

}  // namespace rockfall::app
