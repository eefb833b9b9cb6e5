#include "app/editing/editor_screen.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/editing/screens.hpp"
#include "app/editing/test_play.hpp"
#include "app/json.hpp"
#include "app/session.hpp"
#include "art/maths.hpp"
#include "art/ui/boxes.hpp"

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

// A new cave's quota is 0, and its author wonders why the route passes the diamonds by.
bool forgets_quota(const EditorScreen& screen) {
  return screen.strokes.brush() == editor::Brush::diamond && paints(screen.strokes.tool()) &&
         std::ranges::count(screen.draft.sheet().values(), editor::Brush::diamond) > 0 &&
         screen.draft.view_of({}).status.exit_open;
}

void step_brush(EditorScreen& screen, int by) {
  const auto palette = screen.palette();
  const auto index = std::ranges::find(palette, screen.strokes.brush()) - palette.begin();
  screen.strokes.choose_brush(
      palette[art::wrapped(static_cast<int>(index) + by, static_cast<int>(palette.size()))]);
}

void zoom_at_cursor(EditorScreen& screen, int steps) {
  Viewport& viewport = screen.viewport;
  viewport.zoom(steps, viewport.area().centre());
  viewport.pan(viewport.area().centre() - viewport.box_of(screen.strokes.cursor()).centre());
}

// The actions that concern only the selection or the tool.
void pass_on(EditorAction action, Strokes& strokes) {
  switch (action) {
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

std::string json_of_map(const editor::Sheet& sheet) {
  std::vector<std::string> rows(sheet.height());
  for (const Point cell : sheet.points()) {
    rows[cell.y] += classic::facts_of(sheet[cell]).code;
  }
  return json_texts(rows);
}

}  // namespace

void EditorScreen::perform(const EditorButton& button, Session& session) {
  if (!allows(button.action)) {
    return;
  }
  const bool was_stroking = strokes.stroking();
  const bool palette_was_open = std::exchange(palette_open, false);
  strokes.cancel();
  switch (button.action) {
    case EditorAction::menu:
      // Escape first backs out of whatever is under way.
      if (!was_stroking && !palette_was_open) {
        session.menus().open(screens::editor_menu);
      }
      return;
    case EditorAction::settings:
      return screens::open_form(session);
    case EditorAction::undo:
      if (!was_stroking) {
        draft.undo();
      }
      return;
    case EditorAction::redo:
      draft.redo();
      return;
    case EditorAction::zoom_out:
      return zoom_at_cursor(*this, -1);
    case EditorAction::zoom_in:
      return zoom_at_cursor(*this, 1);
    case EditorAction::zoom:
      return viewport.zoomed() ? viewport.zoom_to_fit() : zoom_at_cursor(*this, close_look);
    case EditorAction::route:
      shows_route = !shows_route;
      return;
    case EditorAction::watch:
      return show_proof(session);
    case EditorAction::play:
      return test_play(session);
    case EditorAction::more:
      palette_open = !palette_was_open;
      return;
    case EditorAction::brush:
      return strokes.choose_brush(button.brush);
    case EditorAction::previous_brush:
    case EditorAction::next_brush:
      palette_open = palette_was_open;
      return step_brush(*this, button.action == EditorAction::next_brush ? 1 : -1);
    default:
      return pass_on(button.action, strokes);
  }
}

bool EditorScreen::allows(EditorAction action) const {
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

bool EditorScreen::has_chosen(const EditorButton& button) const {
  return button.brush == strokes.brush() || (button.action == EditorAction::route && shows_route) ||
         facts_of(button.action).tool == strokes.tool();
}

ActionFacts EditorScreen::facts_for(const EditorButton& button) const {
  constexpr std::string_view digits = "123456789";
  ActionFacts facts = facts_of(button.action);
  if (button.action == EditorAction::brush) {
    const std::size_t index = std::ranges::find(palette(), button.brush) - palette().begin();
    facts.id = classic::facts_of(button.brush).name;
    facts.name = editor::label_of(button.brush);
    facts.key = digits.substr(std::min(index, digits.size()), 1);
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

std::string_view EditorScreen::advice() const {
  if (palette_open) {
    return "Choose a brush. A dot marks one that looks like another.";
  }
  if (forgets_quota(*this)) {
    return "No diamond is needed yet. Set a quota under Cave.";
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

std::string EditorScreen::state(float pixel_ratio) const {
  const Box first = viewport.box_of({});
  const Box sheet{first.x, first.y, first.width * art::real(draft.sheet().width()),
                  first.height * art::real(draft.sheet().height())};
  JsonObject targets;
  targets.raw("cave", json_of(sheet, pixel_ratio));
  for (const EditorButton& button : layout.buttons) {
    targets.raw(facts_for(button).id, json_of(button.box, pixel_ratio / unit));
  }
  return JsonObject()
      .raw("map", json_of_map(draft.sheet()))
      .raw("cursor", json_of(strokes.cursor()))
      .text("tool", facts_of(strokes.tool()).id)
      .text("brush", classic::facts_of(strokes.brush()).name)
      .text("verdict", name_of(judge.finding().verdict))
      .text("reason", judge.finding().reason)
      .raw("targets", targets.json())
      .json();
}

}  // namespace rockfall::app
