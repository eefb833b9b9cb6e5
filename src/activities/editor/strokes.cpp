#include "activities/editor/strokes.hpp"

#include <algorithm>

namespace rockfall::app {
namespace {

using editor::Area;
using editor::Brush;
using editor::Filling;
using editor::holds;
using editor::Sheet;

constexpr int scatter_percent = 18;

Point within(Area area, Point cell) {
  return {std::max(area.low.x, std::min(cell.x, area.high.x)),
          std::max(area.low.y, std::min(cell.y, area.high.y))};
}

// Where a piece lies with its top left as near to `at` as the room allows.
Area placed(Size piece, Point at, Area room) {
  const Point reach{piece.width - 1, piece.height - 1};
  const Point low = within({room.low, room.high - reach}, at);
  return {low, within(room, low + reach)};
}

}  // namespace

void Strokes::follow_draft() {
  if (std::exchange(revision_, draft_.revision()) == draft_.revision()) {
    return;
  }
  stroke_.reset();
  selection_.reset();
  beneath_ = {};
  cursor_ = within(whole(), cursor_);
  if (std::ranges::count(editor::palette_for(draft_.ruleset()), brush_) == 0) {
    brush_ = Brush::boulder;
  }
}

void Strokes::choose_tool(Tool tool) {
  cancel();
  if (tool == Tool::rectangle && tool_ == tool) {
    filling_ = filling_ == Filling::hollow ? Filling::solid : Filling::hollow;
  }
  tool_ = tool;
  if (paints(tool)) {
    painting_tool_ = tool;
  }
  if (tool != Tool::select && tool != Tool::pan) {
    deselect();
  }
}

void Strokes::choose_brush(Brush brush) {
  cancel();
  deselect();
  brush_ = brush;
  tool_ = painting_tool_;
}

void Strokes::move_to(Point cell) {
  cursor_ = within(whole(), cell);
  if (stroke_ && cursor_ != stroke_->last) {
    extend(*stroke_);
  }
}

void Strokes::begin() {
  if (tool_ == Tool::pan || !draft_.sheet().contains(cursor_)) {
    return;
  }
  const bool moving = selection_ && holds(*selection_, cursor_);
  if (!moving) {
    beneath_ = {};
  } else if (beneath_.width() == 0) {
    beneath_ = without(*selection_);
  }
  ++begun_;
  stroke_ = {cursor_, cursor_, draft_.sheet(), selection_, moving};
  extend(*stroke_);
}

void Strokes::extend(Stroke& stroke) {
  // A hand that slips must not breach the border, so only a stroke that starts there paints it.
  const bool guarded = paints(tool_) && holds(inside(), stroke.first);
  const Area room = guarded ? inside() : whole();
  const Point to = within(room, cursor_);
  const Point from = std::exchange(stroke.last, to);
  const Area area = Area::between(stroke.first, to);
  const Sheet& before = draft_.sheet();
  if (tool_ == Tool::select) {
    if (stroke.moving) {
      carry(stroke);
    } else {
      selection_ = area;
    }
  } else if (tool_ == Tool::pick) {
    return;
  } else if (brush_ == Brush::entrance || brush_ == Brush::exit) {
    // Nobody wants a row of these: any tool carries one to its place.
    stroke.sheet = editor::draw_line(before, to, to, brush_);
  } else if (tool_ == Tool::pencil) {
    stroke.sheet = editor::draw_line(std::move(stroke.sheet), from, to, brush_);
  } else if (tool_ == Tool::line) {
    stroke.sheet = editor::draw_line(before, stroke.first, to, brush_);
  } else if (tool_ == Tool::rectangle) {
    stroke.sheet = editor::draw_rectangle(before, area, brush_, filling_);
  } else if (tool_ == Tool::fill) {
    stroke.sheet = flooded(room, to);
  } else {
    stroke.sheet = editor::scatter(before, area, brush_, scatter_percent, begun_);
  }
}

Sheet Strokes::flooded(Area room, Point from) const {
  const Sheet piece = editor::copy_of(draft_.sheet(), room);
  return editor::paste(draft_.sheet(), editor::flood_fill(piece, from - room.low, brush_),
                       room.low);
}

void Strokes::carry(Stroke& stroke) {
  const Area from = *stroke.selection;
  const bool guarded = holds(inside(), from.low) && holds(inside(), from.high);
  selection_ =
      placed(from.size(), from.low + stroke.last - stroke.first, guarded ? inside() : whole());
  stroke.sheet = editor::paste(beneath_, editor::copy_of(draft_.sheet(), from), selection_->low);
}

void Strokes::end() {
  if (!stroke_) {
    return;
  }
  Sheet after = std::move(stroke_->sheet);
  stroke_.reset();
  if (tool_ == Tool::pick) {
    choose_brush(after[cursor_]);
  } else {
    commit(std::move(after));
  }
}

void Strokes::cancel() {
  if (stroke_) {
    selection_ = stroke_->selection;
    stroke_.reset();
  }
}

void Strokes::copy() {
  copied_ = editor::copy_of(draft_.sheet(), selection_.value_or(whole()));
}

void Strokes::mirror() {
  const Area area = selection_.value_or(whole());
  const Sheet piece = editor::mirrored(editor::copy_of(draft_.sheet(), area));
  commit(editor::paste(draft_.sheet(), piece, area.low));
}

void Strokes::flip() {
  const Area area = selection_.value_or(whole());
  const Sheet piece = editor::flipped(editor::copy_of(draft_.sheet(), area));
  commit(editor::paste(draft_.sheet(), piece, area.low));
}

void Strokes::clear() {
  const bool floating = selection_ && beneath_.width() > 0;
  commit(floating ? beneath_ : without(selection_.value_or(Area{cursor_, cursor_})));
  deselect();
}

void Strokes::paste() {
  if (!can_paste()) {
    return;
  }
  choose_tool(Tool::select);
  const Size room = inside().size();
  const bool fits = copied_.width() <= room.width && copied_.height() <= room.height;
  selection_ = placed(copied_.size(), cursor_, fits ? inside() : whole());
  beneath_ = draft_.sheet();
  commit(editor::paste(beneath_, copied_, selection_->low));
}

void Strokes::confirm_flatten() {
  if (held_back_.width() > 0) {
    draft_.paint(std::exchange(held_back_, {}));
  }
}

void Strokes::commit(Sheet after) {
  if (after == draft_.sheet()) {
    return;
  }
  if (draft_.would_flatten(after)) {
    held_back_ = std::move(after);
    asking_ = true;
    deselect();
  } else {
    draft_.paint(after);
    revision_ = draft_.revision();
  }
}

const Sheet& Strokes::shown() const {
  return stroke_ ? stroke_->sheet : draft_.sheet();
}

std::optional<Area> Strokes::span() const {
  if (!stroke_ || tool_ == Tool::pencil || tool_ == Tool::fill || stroke_->moving) {
    return std::nullopt;
  }
  return Area::between(stroke_->first, stroke_->last);
}

Area Strokes::whole() const {
  return {{}, {draft_.sheet().width() - 1, draft_.sheet().height() - 1}};
}

Area Strokes::inside() const {
  return {{1, 1}, whole().high - Point{1, 1}};
}

Sheet Strokes::without(Area area) const {
  Sheet sheet = draft_.sheet();
  for (const Point cell : sheet.points()) {
    if (holds(area, cell)) {
      sheet[cell] = holds(inside(), cell) ? Brush::dirt : Brush::steel;
    }
  }
  return sheet;
}

}  // namespace rockfall::app
