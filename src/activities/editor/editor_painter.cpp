#include "activities/editor/editor_painter.hpp"

#include <algorithm>

#include "art/editor/swatch.hpp"
#include "art/ui/boxes.hpp"
#include "format/text.hpp"

namespace rockfall::app {
namespace {

using art::Align;
using art::Colour;
using art::Sign;
using editor::Brush;
using editor::Verdict;

constexpr float gap = 2;
constexpr float radius = 10;
constexpr float padding = 8;
constexpr float small_print = 12;
constexpr float status_print = 14;
constexpr float heading_print = 17;

struct Badge {
  Sign sign;
  Colour colour;
};

Badge badge_for(Verdict verdict, const art::Theme& theme) {
  switch (verdict) {
    case Verdict::thinking:
      return {Sign::dots, theme.muted};
    case Verdict::proven:
    case Verdict::won_by_author:
      return {Sign::tick, theme.success};
    case Verdict::fast:
      return {Sign::bolt, theme.diamond};
    case Verdict::lost:
    case Verdict::unplayable:
      return {Sign::cross, theme.danger};
    default:
      return {Sign::query, theme.accent};
  }
}

art::Rect cells_of(editor::Area area) {
  return {area.low.x, area.low.y, area.size().width, area.size().height};
}

// The size of what is being dragged out, or else what is at the cursor.
std::string whereabouts(const Strokes& strokes) {
  if (const auto area = strokes.span() ? strokes.span() : strokes.selection()) {
    return format::dimensions_of(area->size());
  }
  const Point at = strokes.cursor();
  return std::string(editor::label_of(strokes.shown().value_or(at, Brush::space))) + "  " +
         std::to_string(at.x) + ", " + std::to_string(at.y);
}

// Some buttons have words in place of a sign. For the others this is empty.
std::string caption_for(EditorAction action, const editor::Draft& draft, bool is_wide) {
  const std::string of = is_wide ? " of " : "/";
  const std::string level = std::to_string(draft.level());
  switch (action) {
    case EditorAction::caves:
      return (is_wide ? "Cave " : "") + std::to_string(draft.current() + 1) + of +
             std::to_string(draft.cave_count());
    case EditorAction::level:
      return level + of + std::to_string(draft.last_level());
    case EditorAction::scope:
      if (draft.edits_one_level()) {
        return (is_wide ? "Level " : "") + level + " only";
      }
      return is_wide ? "All levels" : "All";
    default:
      return {};
  }
}

}  // namespace

void EditorPainter::draw(art::Canvas& canvas, const EditorState& screen,
                         const art::Appearance& appearance) {
  painter_.begin(canvas, screen.unit, appearance);
  settled_ = true;
  painter_.fill(painter_.screen(), painter_.theme().panel);
  if (!screen.palette_open) {
    draw_cave(screen);
    draw_verdict(screen);
  }
  for (const EditorButton& button : screen.layout.buttons) {
    draw_button(screen, button);
  }
  draw_status(screen);
}

void EditorPainter::draw_cave(const EditorState& screen) {
  const Strokes& strokes = screen.strokes;
  const editor::Sheet& sheet = strokes.shown();
  painter_.plate(screen.layout.cave, {painter_.theme().ground, radius});
  if (sheet.width() == 0 || screen.layout.cave.empty()) {
    return;
  }
  std::vector<Point> disguised;
  for (const Point cell : sheet.points()) {
    if (editor::is_disguised(sheet[cell])) {
      disguised.push_back(cell);
    }
  }
  art::Marks marks{.disguised = disguised};
  if (screen.shows_route) {
    marks.route = screen.judge.finding().route;
  }
  if (const auto area = strokes.tool() == Tool::scatter ? strokes.span() : strokes.selection()) {
    marks.selection = cells_of(*area);
  }
  if (screen.device != input::Device::finger || strokes.stroking()) {
    marks.cursor = strokes.cursor();
  }
  cave_.draw(painter_, screen.draft.view_of(sheet), screen.draft.current() + 1,
             screen.viewport.shot(), marks);
  settled_ = cave_.settled();
}

void EditorPainter::draw_button(const EditorState& screen, const EditorButton& button) {
  constexpr float highlight = 0.14F;
  constexpr float dimming = 0.62F;
  constexpr float name_share = 0.3F;
  constexpr float sign_share = 0.76F;
  const art::Theme& theme = painter_.theme();
  const ActionFacts facts = screen.facts_for(button);
  const bool allowed = screen.allows(button.action);
  const bool chosen = allowed && screen.has_chosen(button);
  const bool accented = button.action == EditorAction::play;
  art::Plate plate = art::key_plate(theme, accented);
  plate.radius = radius;
  Colour ink = accented ? theme.on_accent : theme.text;
  if (chosen) {
    ink = button.action == EditorAction::route ? theme.success : theme.accent;
    plate = {mix(plate.face, ink, highlight), radius, ink, 2};
  } else if (!allowed) {
    ink = mix(ink, theme.panel, dimming);
    plate = {theme.panel, radius, theme.raised, 1};
  }
  if (allowed && screen.pointed == button) {
    plate.face = mix(plate.face, screen.pressed ? theme.ground : theme.text, highlight);
  }
  painter_.plate(button.box.grown(-gap), plate);
  Box face = art::inset(button.box, gap + 2, gap + 3);
  const Box name = art::cut_bottom(face, face.height * name_share);
  const float side = std::floor(std::min(face.width, face.height));
  if (button.action == EditorAction::brush || button.action == EditorAction::group) {
    art::draw_swatch(painter_, editor::tile_of(button.brush, screen.draft.ruleset()),
                     editor::is_disguised(button.brush), art::centred(face.centre(), side, side));
  } else if (const std::string caption =
                 caption_for(button.action, screen.draft, face.width > 3 * face.height);
             !caption.empty()) {
    painter_.label(caption, face, {heading_print + 2, ink, Align::centre});
  } else {
    art::draw_sign(painter_, facts.sign, face.centre(), side * sign_share, ink);
  }
  painter_.label(facts.name.substr(0, facts.name.find(',')), name,
                 {small_print, ink, Align::centre});
}

void EditorPainter::draw_verdict(const EditorState& screen) {
  constexpr float wash = 0.13F;
  constexpr float disc = 30;
  constexpr float narrowest_with_disc = 220;
  const art::Theme& theme = painter_.theme();
  const editor::Finding& finding = screen.judge.finding();
  const Badge badge = badge_for(finding.verdict, theme);
  Box box = screen.layout.verdict.grown(-gap);
  painter_.plate(box, {mix(theme.ground, badge.colour, wash), radius,
                       mix(theme.ground, badge.colour, 4 * wash), 1});
  box = art::inset(box, padding, gap);
  if (box.width >= narrowest_with_disc) {
    const Vec centre = art::cut_left(box, disc).centre();
    art::cut_left(box, padding);
    painter_.plate(art::centred(centre, disc, disc), {badge.colour, disc});
    art::draw_sign(painter_, badge.sign, centre, disc - padding, theme.ground);
  }
  const auto height_at = [&](float size) {
    return painter_.paragraph_height(finding.reason, size, box.width);
  };
  float size = status_print;
  while (size > small_print - 2 && height_at(size) > box.height - heading_print) {
    --size;
  }
  const float height = std::min(height_at(size), box.height - heading_print);
  box = art::centred(box.centre(), box.width, heading_print + height);
  painter_.label(editor::label_of(finding.verdict), art::cut_top(box, heading_print),
                 {heading_print, badge.colour});
  painter_.canvas().clip(art::rect_of(painter_.in_pixels(box)));
  painter_.paragraph(finding.reason, box, {size, theme.text});
  painter_.canvas().clip(std::nullopt);
}

void EditorPainter::draw_status(const EditorState& screen) {
  constexpr float narrowest_with_place = 520;
  constexpr float place_width = 150;
  const art::Theme& theme = painter_.theme();
  Box box = art::inset(screen.layout.status, padding, 0);
  if (!screen.palette_open && box.width >= narrowest_with_place) {
    painter_.label(whereabouts(screen.strokes), art::cut_right(box, place_width),
                   {status_print, theme.muted, Align::right});
  }
  if (!screen.pointed) {
    painter_.label(screen.advice(), box, {status_print, theme.muted});
    return;
  }
  const ActionFacts facts = screen.facts_for(*screen.pointed);
  if (!facts.key.empty() && screen.device != input::Device::finger) {
    const Box cap = art::cut_left(box, painter_.key_cap_width(facts.key));
    art::cut_left(box, padding);
    painter_.key_cap(facts.key, cap.centre(), theme.text, theme.raised);
  }
  painter_.label(facts.help.empty() ? facts.name : facts.help, box, {status_print, theme.text});
}

}  // namespace rockfall::app
