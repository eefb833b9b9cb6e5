#include "app/editing/bench_painter.hpp"

#include <algorithm>

#include "art/ui/boxes.hpp"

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

// Whether it looks just like a commoner thing.
bool is_disguised(Brush brush) {
  using enum classic::Element;
  constexpr std::array disguised{hidden_exit,   falling_boulder, falling_diamond, brittle_steel,
                                 false_steel,   false_wall,      glued_dirt,      glued_boulder,
                                 glued_diamond, decoy,           open_hidden_exit};
  return std::ranges::count(disguised, brush) > 0;
}

art::Rect cells_of(editor::Area area) {
  return {area.low.x, area.low.y, area.size().width, area.size().height};
}

// A new cave's quota is 0, and its author wonders why the route passes the diamonds by.
bool forgets_quota(const Bench& bench) {
  return bench.easel.brush() == Brush::diamond && bench.easel.tool() < Tool::pick &&
         std::ranges::count(bench.draft.sheet().values(), Brush::diamond) > 0 &&
         bench.draft.view_of({}).status.quota == 0;
}

std::string_view advice_for(const Bench& bench) {
  if (bench.drawer) {
    return "Choose a brush. A dot marks one that looks like another.";
  }
  if (forgets_quota(bench)) {
    return "No diamond is needed yet. Set a quota under Cave.";
  }
  if (bench.device == input::Device::gamepad) {
    return "A draws, B undoes, X changes tool, LB and RB the brush, Y plays.";
  }
  if (bench.by_cursor) {
    return bench.easel.stroking() ? "Move with the arrows. Space ends, and Esc cancels."
                                  : "Arrows move, Space draws, [ and ] change the brush.";
  }
  if (bench.device == input::Device::finger && bench.easel.tool() == Tool::pencil) {
    return "Drag to draw. Two fingers zoom and pan.";
  }
  return facts_of(static_cast<Order>(bench.easel.tool())).help;
}

// The size of what is being dragged out, or else what is at the cursor.
std::string whereabouts(const Easel& easel) {
  if (const auto area = easel.span() ? easel.span() : easel.selection()) {
    return std::to_string(area->size().width) + " x " + std::to_string(area->size().height);
  }
  const Point at = easel.cursor();
  return std::string(editor::label_of(easel.shown().value_or(at, Brush::space))) + "  " +
         std::to_string(at.x) + ", " + std::to_string(at.y);
}

}  // namespace

void BenchPainter::draw(art::Canvas& canvas, const Bench& bench,
                        const art::Appearance& appearance) {
  painter_.begin(canvas, bench.unit, appearance);
  high_contrast_ = appearance.high_contrast;
  settled_ = true;
  painter_.fill(painter_.screen(), painter_.theme().panel);
  if (!bench.drawer) {
    draw_cave(bench);
    draw_verdict(bench);
  }
  for (const Slot& slot : bench.layout.slots) {
    draw_slot(bench, slot);
  }
  draw_status(bench);
}

void BenchPainter::draw_cave(const Bench& bench) {
  const Easel& easel = bench.easel;
  const editor::Sheet& sheet = easel.shown();
  painter_.plate(bench.layout.cave, {painter_.theme().ground, radius});
  if (sheet.width() == 0 || bench.layout.cave.empty()) {
    return;
  }
  std::vector<Point> disguised;
  for (const Point cell : sheet.points()) {
    if (is_disguised(sheet[cell])) {
      disguised.push_back(cell);
    }
  }
  art::Marks marks{.disguised = disguised};
  if (bench.shows_route) {
    marks.route = bench.judge.finding().route;
  }
  if (const auto area = easel.tool() == Tool::scatter ? easel.span() : easel.selection()) {
    marks.selection = cells_of(*area);
  }
  if (bench.device != input::Device::finger || easel.stroking()) {
    marks.cursor = easel.cursor();
  }
  board_.draw(painter_, bench.draft.view_of(sheet), bench.viewport.shot(), marks, high_contrast_);
  settled_ = board_.settled();
}

void BenchPainter::draw_slot(const Bench& bench, const Slot& slot) {
  constexpr float highlight = 0.14F;
  constexpr float dimming = 0.62F;
  constexpr float name_share = 0.3F;
  constexpr float sign_share = 0.76F;
  const art::Theme& theme = painter_.theme();
  const OrderFacts facts = bench.facts_for(slot);
  const bool allowed = bench.allows(slot.order);
  const bool chosen = allowed && bench.has_chosen(slot);
  const bool accented = slot.order == Order::play;
  art::Plate plate = art::key_plate(theme, accented);
  plate.radius = radius;
  Colour ink = accented ? theme.on_accent : theme.text;
  if (chosen) {
    ink = slot.order == Order::route ? theme.success : theme.accent;
    plate = {mix(plate.face, ink, highlight), radius, ink, 2};
  } else if (!allowed) {
    ink = mix(ink, theme.panel, dimming);
    plate = {theme.panel, radius, theme.raised, 1};
  }
  if (allowed && bench.pointed == slot) {
    plate.face = mix(plate.face, bench.pressed ? theme.ground : theme.text, highlight);
  }
  painter_.plate(slot.box.grown(-gap), plate);
  Box face = art::inset(slot.box, gap + 2, gap + 3);
  const Box name = art::cut_bottom(face, face.height * name_share);
  const float side = std::floor(std::min(face.width, face.height));
  if (slot.order == Order::brush) {
    art::draw_swatch(painter_, editor::tile_of(slot.brush, bench.draft.ruleset()),
                     is_disguised(slot.brush), art::centred(face.centre(), side, side),
                     high_contrast_);
  } else {
    art::draw_sign(painter_, facts.sign, face.centre(), side * sign_share, ink);
  }
  painter_.label(facts.name.substr(0, facts.name.find(',')), name,
                 {small_print, ink, Align::centre});
}

void BenchPainter::draw_verdict(const Bench& bench) {
  constexpr float wash = 0.13F;
  constexpr float disc = 30;
  constexpr float narrowest_with_disc = 220;
  const art::Theme& theme = painter_.theme();
  const editor::Finding& finding = bench.judge.finding();
  const Badge badge = badge_for(finding.verdict, theme);
  Box box = bench.layout.verdict.grown(-gap);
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
  painter_.canvas().clip(art::rounded(painter_.in_pixels(box)));
  painter_.paragraph(finding.reason, box, {size, theme.text});
  painter_.canvas().clip(std::nullopt);
}

void BenchPainter::draw_status(const Bench& bench) {
  constexpr float narrowest_with_place = 520;
  constexpr float place_width = 150;
  const art::Theme& theme = painter_.theme();
  Box box = art::inset(bench.layout.status, padding, 0);
  if (!bench.drawer && box.width >= narrowest_with_place) {
    painter_.label(whereabouts(bench.easel), art::cut_right(box, place_width),
                   {status_print, theme.muted, Align::right});
  }
  if (!bench.pointed) {
    painter_.label(advice_for(bench), box, {status_print, theme.muted});
    return;
  }
  const OrderFacts facts = bench.facts_for(*bench.pointed);
  if (!facts.key.empty() && bench.device != input::Device::finger) {
    const Box cap = art::cut_left(box, painter_.key_cap_width(facts.key));
    art::cut_left(box, padding);
    painter_.key_cap(facts.key, cap.centre(), theme.text, theme.raised);
  }
  painter_.label(facts.help.empty() ? facts.name : facts.help, box, {status_print, theme.text});
}

}  // namespace rockfall::app
