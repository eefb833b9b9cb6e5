#include "art/ui/hud.hpp"

#include <algorithm>

#include "art/cave/camera.hpp"
#include "art/maths.hpp"
#include "art/ui/belongings.hpp"
#include "art/ui/boxes.hpp"
#include "art/ui/hud_controls.hpp"

namespace rockfall::art {
namespace {

constexpr float hud_gap = 8;
constexpr float caption_size = 12;
constexpr float value_size = 23;
constexpr float symbol_side = 24;
constexpr float settled_age = 10;  // In seconds. A banner this old has long stopped moving.
constexpr float flash_seconds = 0.35F;

void draw_surround(Painter& painter, Rect cave) {
  Canvas& canvas = painter.canvas();
  const Size screen = canvas.frame().size;
  canvas.fill_around(cave, {0, 0, screen.width, screen.height}, painter.theme().panel);
  canvas.fill_around(cave, rect_of(box_of(cave).grown(painter.unit())), painter.theme().line);
}

// Returns the box for the value, under the caption.
Box draw_caption(Painter& painter, Box pixels, std::string_view caption, Colour colour) {
  constexpr float caption_height = 15;
  const Box box = painter.in_units(pixels);
  Box rest = centred(box.centre(), box.width - hud_gap, caption_height + value_size);
  painter.label(caption, cut_top(rest, caption_height), {caption_size, colour, Align::centre});
  return rest;
}

void draw_readout(Painter& painter, Box pixels, std::string_view caption, std::string_view value,
                  Colour caption_colour, Colour value_colour) {
  painter.label(value, draw_caption(painter, pixels, caption, caption_colour),
                {value_size, value_colour, Align::centre});
}

void draw_cave_label(Painter& painter, Box pixels, const HudModel& model) {
  const Theme& theme = painter.theme();
  const std::string caption = model.badge.empty() ? "CAVE" : in_capitals(model.badge);
  draw_readout(painter, pixels, caption, model.cave_label,
               model.badge.empty() ? theme.muted : theme.accent, theme.text);
}

void draw_clock(Painter& painter, Box pixels, const Status& status) {
  const Theme& theme = painter.theme();
  const bool urgent = status.seconds_left <= warning_seconds && status.outcome != Outcome::won;
  if (urgent) {
    constexpr float alarm_width = 60;
    constexpr float alarm_height = 46;
    painter.plate(centred(painter.in_units(pixels).centre(), alarm_width, alarm_height),
                  {theme.danger, corner_radius - (hud_gap / 2)});
  }
  draw_readout(painter, pixels, "TIME", std::to_string(status.seconds_left),
               urgent ? theme.on_accent : theme.muted, urgent ? theme.on_accent : theme.text);
}

void draw_lives(Painter& painter, Box pixels, int lives) {
  constexpr int usual_lives = 3;
  constexpr float heart_side = 20;
  constexpr float lost_opacity = 0.3F;
  const Theme& theme = painter.theme();
  const Box box = draw_caption(painter, pixels, "LIVES", theme.muted);
  Box row = centred(box.centre(), (heart_side + 1) * usual_lives, box.height);
  const auto draw_heart = [&](Colour colour) {
    painter.symbol(Symbol::heart, cut_left(row, heart_side + 1).centre(), heart_side, colour);
  };
  if (lives > usual_lives) {
    draw_heart(theme.danger);
    painter.label("×" + std::to_string(lives), row, {value_size, theme.text, Align::centre});
    return;
  }
  for (int i = 0; i < usual_lives; ++i) {
    draw_heart(i < lives ? theme.danger : mix(theme.panel, theme.muted, lost_opacity));
  }
}

void draw_progress(Painter& painter, Box track, float share, Colour colour) {
  const Theme& theme = painter.theme();
  painter.progress(track, share, {theme.ground, track.height / 2, theme.line, 1}, colour);
}

void draw_diamonds(Painter& painter, Box pixels, const Status& status, float flash) {
  constexpr float icon_side = 30;
  constexpr float count_size = 25;
  constexpr float hop_height = 5;
  constexpr float track_height = 10;
  constexpr float sign_height = 32;
  constexpr float sign_size = 18;
  const Theme& theme = painter.theme();
  Box rest = painter.in_units(pixels);
  const Vec hop{0, hop_height * flash * flash};
  painter.diamond(cut_left(rest, icon_side).centre() - hop, icon_side);

  // The room is for the widest digits, so that the track keeps still.
  const std::string held = std::to_string(status.diamonds);
  // Some caves count their diamonds only as the miner appears.
  const bool known = status.quota > 0 || status.exit_open;
  const std::string needed = " / " + (known ? std::to_string(status.quota) : "?");
  const std::string widest(std::max(held.size(), std::to_string(status.quota).size()), '0');
  const Colour colour = status.exit_open ? theme.success : theme.diamond;
  painter.label(held, cut_left(rest, painter.font().width(widest, count_size) + (hud_gap / 2)),
                {count_size, flash > 0 ? theme.text : colour, Align::right});
  painter.label(needed, cut_left(rest, painter.font().width(needed, value_size) + hud_gap + 2),
                {value_size, theme.muted});

  draw_belongings_in(painter, rest, status);
  if (rest.width < symbol_side) {
    return;
  }
  if (status.exit_open) {
    constexpr float room_for_words = 76;
    // Words over a full track: a filled plate would be taken for a button.
    Box sign = centred(rest.centre(), rest.width, sign_height);
    draw_progress(painter, cut_bottom(sign, track_height), 1, colour);
    if (sign.width < room_for_words) {
      painter.symbol(Symbol::tick, sign.centre(), sign_size, theme.success);
    } else {
      const char* words = status.outcome == Outcome::won ? "CLEARED" : "EXIT OPEN";
      painter.label(words, sign, {sign_size, theme.success, Align::centre});
    }
  } else {
    const auto quota = static_cast<float>(std::max(1, status.quota));
    draw_progress(painter, centred(rest.centre(), rest.width, track_height),
                  static_cast<float>(status.diamonds) / quota, colour);
  }
}

}  // namespace

void Hud::advance(Duration elapsed) {
  banner_age_ = std::min(settled_age, banner_age_ + elapsed.seconds());
  diamond_flash_ = std::max(0.0F, diamond_flash_ - (elapsed.seconds() / flash_seconds));
}

void Hud::notice_changes(const HudModel& model, const Appearance& appearance) {
  if (model.banner.title != banner_title_) {
    banner_age_ = appearance.reduced_motion ? settled_age : 0;
  }
  if (model.status.diamonds == diamonds_ + 1 && !appearance.reduced_motion) {
    diamond_flash_ = 1;
  }
  banner_title_ = model.banner.title;
  diamonds_ = model.status.diamonds;
}

void Hud::begin(Canvas& canvas, const Layout& layout, const Appearance& appearance) {
  painter_.begin(canvas, layout.unit, appearance);
  pixel_ratio_ = appearance.pixel_ratio;
  staged_.reset();
}

Rect Hud::make_room(const Layout& layout, const Banner& banner, Size cave) {
  if (cave.area() == 0) {
    return layout.cave;
  }
  const Box area = box_of(layout.cave);
  const int cell = whole_cell(layout.cave, cave, pixel_ratio_);
  const Box whole = centred(area.centre(), real(cave.width * cell), real(cave.height * cell));
  Staging staging = stage_banner(
      painter_, banner,
      {painter_.in_units(area), painter_.in_units(layout.overflow), painter_.in_units(whole)});
  staged_ = std::move(staging.plan);
  return rect_of(painter_.in_pixels(staging.stage));
}

void Hud::draw(const Layout& layout, const HudModel& model, const Appearance& appearance,
               const CaveOnScreen& cave) {
  notice_changes(model, appearance);
  const Theme& theme = painter_.theme();
  draw_surround(painter_, layout.cave);
  draw_cave_label(painter_, layout.cave_label, model);
  if (model.lives) {
    draw_lives(painter_, layout.lives, *model.lives);
  }
  if (model.moves) {
    draw_readout(painter_, layout.score, "MOVES", std::to_string(*model.moves), theme.muted,
                 *model.moves <= model.par ? theme.accent : theme.text);
    if (model.par > 0) {
      draw_readout(painter_, layout.clock, "PAR", std::to_string(model.par), theme.muted,
                   theme.text);
    }
  } else if (model.score_and_clock) {
    draw_readout(painter_, layout.score, "SCORE", std::to_string(model.score), theme.muted,
                 theme.accent);
    draw_clock(painter_, layout.clock, model.status);
  }
  draw_diamonds(painter_, layout.diamonds, model.status, diamond_flash_);
  draw_buttons(painter_, layout, model);
  if (model.replay_bar) {
    draw_replay_bar(painter_, layout, *model.replay_bar);
  }
  if (!layout.pad.empty()) {
    draw_pad(painter_, layout.pad, model);
  }
  draw_small_map(layout, cave);
  const float clearance = cave.cell_size * 1.4F;
  const BannerRoom room{painter_.in_units(box_of(layout.cave)), painter_.in_units(layout.overflow),
                        painter_.in_units(cave.cells),
                        painter_.in_units(centred(cave.miner, clearance, clearance))};
  action_boxes_.clear();
  if (!model.banner.empty()) {
    action_boxes_ =
        draw_banner(painter_, model.banner,
                    staged_ ? *staged_ : plan_banner(painter_, model.banner, room), banner_age_);
  }
}

// Where the controls leave it no room, it lies over a top corner of the cave, away from the miner.
void Hud::draw_small_map(const Layout& layout, const CaveOnScreen& cave) {
  constexpr float map_inset = 5;
  constexpr float widest = 200;
  constexpr float share_of_cave = 0.25F;
  constexpr float cells_of_clearance = 2.5F;
  if (cave.mapped == nullptr) {
    return;
  }
  if (!layout.small_map.empty()) {
    small_map_.draw(painter_, painter_.in_units(layout.small_map).grown(-map_inset), *cave.mapped,
                    cave.in_view);
    return;
  }
  const Vec size = vec_of({cave.mapped->tiles.width(), cave.mapped->tiles.height()});
  const Box area = painter_.in_units(box_of(layout.cave)).grown(-hud_gap - map_inset);
  const float cell = std::min(std::min(widest, area.width * share_of_cave) / size.x,
                              area.height * share_of_cave / size.y);
  const bool all_in_view = cave.in_view.width > size.x - 1 && cave.in_view.height > size.y - 1;
  if (all_in_view || cell <= 0) {
    return;
  }
  Box room{area.right() - (cell * size.x), area.y, cell * size.x, cell * size.y};
  if (painter_.in_pixels(room).grown(cells_of_clearance * cave.cell_size).contains(cave.miner)) {
    room.x = area.x;
  }
  const Theme& theme = painter_.theme();
  painter_.plate(room.grown(map_inset), {theme.panel, map_inset, theme.line, 1});
  small_map_.draw(painter_, room, *cave.mapped, cave.in_view);
}

std::optional<int> Hud::action_at(Vec at) const {
  for (std::size_t i = 0; i < action_boxes_.size(); ++i) {
    if (action_boxes_[i].contains(at)) {
      return static_cast<int>(i);
    }
  }
  return std::nullopt;
}

}  // namespace rockfall::art
