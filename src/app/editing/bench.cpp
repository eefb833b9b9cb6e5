#include "app/editing/bench.hpp"

#include <algorithm>

#include "app/editing/screens.hpp"
#include "app/json.hpp"
#include "app/session.hpp"
#include "art/cave/maths.hpp"
#include "art/ui/boxes.hpp"

namespace rockfall::app {
namespace {

constexpr int close_look = 3;  // Steps of zoom.

bool is_tool(Order order) {
  return order <= Order::pan;
}

void step_brush(Bench& bench, int by) {
  const auto palette = bench.palette();
  const auto index = std::ranges::find(palette, bench.easel.brush()) - palette.begin();
  bench.easel.dip(
      palette[art::wrapped(static_cast<int>(index) + by, static_cast<int>(palette.size()))]);
}

void zoom_at_cursor(Bench& bench, int steps) {
  Viewport& viewport = bench.viewport;
  viewport.zoom(steps, viewport.area().centre());
  viewport.pan(viewport.area().centre() - viewport.box_of(bench.easel.cursor()).centre());
}

// The orders that concern only the easel: its selection and its tool.
void pass_on(Order order, Easel& easel) {
  switch (order) {
    case Order::copy:
      return easel.copy();
    case Order::cut:
      easel.copy();
      return easel.clear();
    case Order::paste:
      return easel.paste();
    case Order::mirror:
      return easel.mirror();
    case Order::flip:
      return easel.flip();
    case Order::clear:
      return easel.clear();
    case Order::next_tool:
      return easel.take(easel.tool() >= Tool::select
                            ? Tool::pencil
                            : static_cast<Tool>(static_cast<int>(easel.tool()) + 1));
    default:
      return easel.take(static_cast<Tool>(order));
  }
}

std::string json_of(Box box) {
  return JsonObject()
      .number("x", art::nearest_whole(box.x))
      .number("y", art::nearest_whole(box.y))
      .number("width", art::nearest_whole(box.width))
      .number("height", art::nearest_whole(box.height))
      .json();
}

std::string json_of(const editor::Sheet& sheet) {
  std::vector<std::string> rows(sheet.height());
  for (const Point cell : sheet.points()) {
    rows[cell.y] += classic::facts_of(sheet[cell]).code;
  }
  return json_texts(rows);
}

}  // namespace

void Bench::obey(const Slot& slot, Session& session) {
  if (!allows(slot.order)) {
    return;
  }
  const bool was_stroking = easel.stroking();
  const bool had_drawer = std::exchange(drawer, false);
  easel.cancel();
  switch (slot.order) {
    case Order::menu:
      // Escape first backs out of whatever is under way.
      if (!was_stroking && !had_drawer) {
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
      drawer = !had_drawer;
      return;
    case Order::brush:
      return easel.dip(slot.brush);
    case Order::previous_brush:
    case Order::next_brush:
      drawer = had_drawer;
      return step_brush(*this, slot.order == Order::next_brush ? 1 : -1);
    default:
      return pass_on(slot.order, easel);
  }
}

bool Bench::allows(Order order) const {
  switch (order) {
    case Order::undo:
      return draft.can_undo();
    case Order::redo:
      return draft.can_redo();
    case Order::cut:
      return easel.selection().has_value();
    case Order::paste:
      return easel.can_paste() && draft.sheet().width() > 0;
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

bool Bench::has_chosen(const Slot& slot) const {
  return slot.brush == easel.brush() || (slot.order == Order::route && shows_route) ||
         (is_tool(slot.order) && static_cast<Tool>(slot.order) == easel.tool());
}

OrderFacts Bench::facts_for(const Slot& slot) const {
  constexpr std::string_view digits = "123456789";
  OrderFacts facts = facts_of(slot.order);
  if (slot.order == Order::brush) {
    const std::size_t index = std::ranges::find(palette(), slot.brush) - palette().begin();
    facts.name = editor::label_of(slot.brush);
    facts.key = digits.substr(std::min(index, digits.size()), 1);
  } else if (slot.order == Order::rectangle && easel.filled()) {
    facts.sign = art::Sign::block;
  } else if (slot.order == Order::zoom && viewport.zoomed()) {
    facts.name = "Fit";
    facts.sign = art::Sign::fit;
  } else if (slot.order == Order::more && drawer) {
    facts = {"Close", facts.key, "Go back to the cave.", art::Sign::cross};
  }
  return facts;
}

std::string Bench::state(float pixel_ratio) const {
  const Box first = viewport.box_of({});
  const Box sheet{first.x, first.y, first.width * art::real(draft.sheet().width()),
                  first.height * art::real(draft.sheet().height())};
  JsonObject targets;
  targets.raw("cave", json_of(art::scaled(sheet, 1 / pixel_ratio)));
  for (const Slot& slot : layout.slots) {
    targets.raw(facts_for(slot).name, json_of(art::scaled(slot.box, unit / pixel_ratio)));
  }
  const Point cursor = easel.cursor();
  return JsonObject()
      .raw("map", json_of(draft.sheet()))
      .raw("cursor", JsonObject().number("x", cursor.x).number("y", cursor.y).json())
      .text("tool", facts_of(static_cast<Order>(easel.tool())).name)
      .text("brush", editor::label_of(easel.brush()))
      .text("verdict", name_of(judge.finding().verdict))
      .text("reason", judge.finding().reason)
      .raw("targets", targets.json())
      .json();
}

}  // namespace rockfall::app
