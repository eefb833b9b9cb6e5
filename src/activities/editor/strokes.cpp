#include "activities/editor/strokes.hpp"

#include <algorithm>

namespace rockfall::app {
namespace {

using editor::Alteration;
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
  deselect();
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

void Strokes::deselect() {
  selection_.reset();
  floating_.reset();
}

void Strokes::begin() {
  if (tool_ == Tool::pan || !draft_.sheet().contains(cursor_)) {
    return;
  }
  const bool moving = selection_ && holds(*selection_, cursor_);
  if (!moving) {
    floating_.reset();
  }
  ++begun_;
  const Sheet& sheet = draft_.sheet();
  stroke_ = {cursor_, cursor_, {editor::blank_patch(sheet.size())}, sheet, selection_, moving};
  extend(*stroke_);
}

void Strokes::extend(Stroke& stroke) {
  // A hand that slips must not breach the border, so only a stroke that starts there paints it.
  const bool guarded = paints(tool_) && holds(inside(), stroke.first);
  const Area room = guarded ? inside() : whole();
  const Point from = std::exchange(stroke.last, within(room, cursor_));
  if (stroke.moving) {
    carry(stroke);
  } else if (tool_ == Tool::select) {
    selection_ = Area::between(stroke.first, stroke.last);
  } else if (tool_ != Tool::pick) {
    stroke.alteration.patch = drawn(stroke, from, room);
    stroke.sheet = editor::altered(draft_.sheet(), stroke.alteration);
  }
}

// The stroke's patch, now that it has gone on from that cell.
Sheet Strokes::drawn(const Stroke& stroke, Point from, Area room) const {
  const Sheet& cave = draft_.sheet();
  const Sheet blank = editor::blank_patch(cave.size());
  const Point to = stroke.last;
  if (brush_ == Brush::entrance || brush_ == Brush::exit) {
    // Nobody wants a row of these: any tool carries one to its place.
    return editor::draw_line(blank, to, to, brush_);
  }
  switch (tool_) {
    case Tool::pencil:
      return editor::draw_line(stroke.alteration.patch, from, to, brush_);
    case Tool::line:
      return editor::draw_line(blank, stroke.first, to, brush_);
    case Tool::rectangle:
      return editor::draw_rectangle(blank, Area::between(stroke.first, to), brush_, filling_);
    case Tool::fill:
      return editor::paste(
          blank, editor::flood_fill(editor::copy_of(cave, room), to - room.low, brush_), room.low);
    default:
      return editor::scatter(cave, Area::between(stroke.first, to), brush_, scatter_percent,
                             begun_);
  }
}

void Strokes::carry(Stroke& stroke) {
  const Area from = *stroke.selection;
  const bool guarded = holds(inside(), from.low) && holds(inside(), from.high);
  selection_ =
      placed(from.size(), from.low + stroke.last - stroke.first, guarded ? inside() : whole());
  const Floating& piece = lift(from);
  stroke.alteration = setting_down(piece, selection_->low);
  stroke.sheet = editor::altered(piece.beneath, stroke.alteration);
}

Strokes::Floating& Strokes::lift(Area area) {
  if (!floating_) {
    floating_ = {.over = draft_.version(), .beneath = draft_.sheet(), .transfer = {area}};
  }
  return *floating_;
}

Alteration Strokes::setting_down(const Floating& piece, Point to) const {
  if (!piece.pasted.empty()) {
    std::vector<Sheet> patches;
    patches.reserve(piece.pasted.size());
    for (const Sheet& pasted : piece.pasted) {
      patches.push_back(editor::paste(editor::blank_patch(piece.beneath.size()), pasted, to));
    }
    return patches.size() == 1 ? Alteration{patches.front()}
                               : Alteration{patches[draft_.level() - 1], std::nullopt, patches};
  }
  editor::Transfer transfer = piece.transfer;
  transfer.to = to;
  const Area covered{to, to + transfer.from.high - transfer.from.low};
  return {editor::draw_rectangle(clearing(transfer.from), covered, Brush::none, Filling::solid),
          transfer};
}

void Strokes::end() {
  if (!stroke_) {
    return;
  }
  const Stroke stroke = std::move(*stroke_);
  stroke_.reset();
  if (tool_ == Tool::pick) {
    choose_brush(stroke.sheet[cursor_]);
  } else if (tool_ != Tool::select || (stroke.moving && selection_ != stroke.selection)) {
    commit(stroke.alteration);
  }
}

void Strokes::cancel() {
  if (stroke_) {
    selection_ = stroke_->selection;
    stroke_.reset();
  }
}

void Strokes::copy() {
  const Area area = selection_.value_or(whole());
  copied_ = {editor::copy_of(draft_.sheet(), area), draft_.sheet_by_level(), area.low == Point{}};
  for (Sheet& piece : copied_.by_level) {
    piece = editor::copy_of(piece, area);
  }
  if (std::ranges::count(copied_.by_level, copied_.seen) == std::ssize(copied_.by_level)) {
    copied_.by_level.clear();
  }
}

void Strokes::reflect(bool left_for_right) {
  const Area area = selection_.value_or(whole());
  Floating& piece = lift(area);
  bool& reflected = left_for_right ? piece.transfer.mirrors : piece.transfer.flips;
  reflected = !reflected;
  for (Sheet& pasted : piece.pasted) {
    pasted = left_for_right ? editor::mirrored(pasted) : editor::flipped(pasted);
  }
  commit(setting_down(piece, area.low));
  if (!selection_) {
    floating_.reset();
  }
}

void Strokes::clear() {
  if (floating_ && !floating_->pasted.empty()) {
    commit({});
  } else {
    commit({clearing(floating_ ? floating_->transfer.from
                               : selection_.value_or(Area{cursor_, cursor_}))});
  }
  deselect();
}

void Strokes::paste() {
  if (!can_paste()) {
    return;
  }
  choose_tool(Tool::select);
  deselect();
  // Only a piece that brings a border, and needs the room, may cover the cave's.
  const Point reach = editor::area_of(copied_.seen.size()).high;
  const bool fits_inside = holds(inside(), inside().low + reach);
  const bool covers_border = copied_.has_border && !fits_inside && holds(whole(), reach);
  const Area area = placed(copied_.seen.size(), cursor_, covers_border ? whole() : inside());
  selection_ = area;
  Floating& piece = lift(area);
  piece.cropped = area.size() != copied_.seen.size();
  const bool by_level = draft_.edits_all_levels() && !copied_.by_level.empty();
  piece.pasted = by_level ? copied_.by_level : std::vector{copied_.seen};
  const Point from = piece.cropped && copied_.has_border ? Point{1, 1} : Point{};
  for (Sheet& pasted : piece.pasted) {
    pasted = editor::copy_of(pasted, {from, from + area.high - area.low});
  }
  commit(setting_down(piece, area.low));
}

void Strokes::confirm_flatten() {
  draft_.set_map(std::exchange(held_back_, {}));
}

void Strokes::commit(const Alteration& alteration) {
  if (draft_.paint(alteration, floating_ ? floating_->over : nullptr)) {
    revision_ = draft_.revision();
    return;
  }
  held_back_ = editor::altered(floating_ ? floating_->beneath : draft_.sheet(), alteration);
  asking_ = true;
  deselect();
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

Area Strokes::inside() const {
  return {{1, 1}, whole().high - Point{1, 1}};
}

Sheet Strokes::clearing(Area area) const {
  Sheet patch = editor::blank_patch(draft_.sheet().size());
  for (const Point cell : patch.points()) {
    if (holds(area, cell)) {
      patch[cell] = holds(inside(), cell) ? Brush::dirt : Brush::steel;
    }
  }
  return patch;
}

}  // namespace rockfall::app
