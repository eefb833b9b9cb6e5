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

// The orders that concern only the selection or the tool.
void pass_on(Order order, Strokes& strokes) {
  switch (order) {
    case Order::copy:
      return strokes.copy();
    case Order::cut:
      strokes.copy();
      return strokes.clear();
    case Order::paste:
      return strokes.paste();
    case Order::mirror:
      return strokes.mirror();
    case Order::flip:
      return strokes.flip();
    case Order::clear:
      return strokes.clear();
    case Order::next_tool:
      return strokes.choose_tool(tool_after(strokes.tool()));
    default:
      if (const std::optional<Tool> tool = facts_of(order).tool) {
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

void EditorScreen::obey(const EditorButton& button, Session& session) {
  if (!allows(button.order)) {
    return;
  }
  const bool was_stroking = strokes.stroking();
  const bool palette_was_open = std::exchange(palette_open, false);
  strokes.cancel();
  switch (button.order) {
    case Order::menu:
      // Escape first backs out of whatever is under way.
      if (!was_stroking && !palette_was_open) {
        session.menus().open(screens::editor_menu);
      }
      return;
    case Order::settings:
      return screens::open_form(session);
    case Order::undo:
      if (!was_stroking) {
        draft.undo();
      }
      return;
    case Order::redo:
      draft.redo();
      return;
    case Order::zoom_out:
      return zoom_at_cursor(*this, -1);
    case Order::zoom_in:
      return zoom_at_cursor(*this, 1);
    case Order::zoom:
      return viewport.zoomed() ? viewport.zoom_to_fit() : zoom_at_cursor(*this, close_look);
    case Order::route:
      shows_route = !shows_route;
      return;
    case Order::watch:
      return show_proof(session);
    case Order::play:
      return test_play(session);
    case Order::more:
      palette_open = !palette_was_open;
      return;
    case Order::brush:
      return strokes.choose_brush(button.brush);
    case Order::previous_brush:
    case Order::next_brush:
      palette_open = palette_was_open;
      return step_brush(*this, button.order == Order::next_brush ? 1 : -1);
    default:
      return pass_on(button.order, strokes);
  }
}

bool EditorScreen::allows(Order order) const {
  switch (order) {
    case Order::undo:
      return draft.can_undo();
    case Order::redo:
      return draft.can_redo();
    case Order::cut:
      return strokes.selection().has_value();
    case Order::paste:
      return strokes.can_paste() && draft.sheet().width() > 0;
    case Order::copy:
    case Order::mirror:
    case Order::flip:
      return draft.sheet().width() > 0;
    case Order::zoom_out:
      return viewport.zoomed();
    case Order::zoom_in:
      return viewport.can_zoom_in();
    case Order::route:
    case Order::watch:
      return !judge.finding().moves.empty();
    default:
      return true;
  }
}

bool EditorScreen::has_chosen(const EditorButton& button) const {
  return button.brush == strokes.brush() || (button.order == Order::route && shows_route) ||
         facts_of(button.order).tool == strokes.tool();
}

OrderFacts EditorScreen::facts_for(const EditorButton& button) const {
  constexpr std::string_view digits = "123456789";
  OrderFacts facts = facts_of(button.order);
  if (button.order == Order::brush) {
    const std::size_t index = std::ranges::find(palette(), button.brush) - palette().begin();
    facts.id = classic::facts_of(button.brush).name;
    facts.name = editor::label_of(button.brush);
    facts.key = digits.substr(std::min(index, digits.size()), 1);
  } else if (button.order == Order::rectangle && strokes.filling() == editor::Filling::solid) {
    facts.sign = art::Sign::block;
  } else if (button.order == Order::zoom && viewport.zoomed()) {
    facts.name = "Fit";
    facts.sign = art::Sign::fit;
  } else if (button.order == Order::more && palette_open) {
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
