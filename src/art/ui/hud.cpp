#include "art/ui/hud.hpp"

#include <algorithm>

#include "art/cave/camera.hpp"
#include "art/maths.hpp"
#include "art/ui/boxes.hpp"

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

void draw_key(Painter& painter, Box box, Symbol symbol, float side, const ButtonState& state) {
  constexpr float unusable_strength = 0.35F;
  constexpr float cap_inset = 6;
  const Theme& theme = painter.theme();
  const Colour ink = state.usable ? theme.text : mix(theme.raised, theme.muted, unusable_strength);
  painter.plate(box, key_plate(theme, state.lit));
  painter.symbol(symbol, box.centre() - Vec{0, 1}, side, state.lit ? theme.on_accent : ink);
  if (!state.key.empty()) {
    painter.key_cap(state.key, {box.right() - cap_inset, box.bottom() - cap_inset}, theme.muted,
                    theme.panel);
  }
}

Symbol symbol_for(Button button, const HudModel& model) {
  switch (button) {
    case Button::pause:
      return Symbol::pause;
    case Button::overview:
      return Symbol::overview;
    case Button::hint:
      return Symbol::hint;
    case Button::rewind:
      return Symbol::rewind;
    case Button::snap:
      return Symbol::snap;
    case Button::menu:
      return Symbol::menu;
    case Button::slower:
      return Symbol::minus;
    case Button::faster:
      return Symbol::plus;
    case Button::play:
      break;
  }
  return model.replay_bar && model.replay_bar->running ? Symbol::pause : Symbol::play;
}

void draw_buttons(Painter& painter, const Layout& layout, const HudModel& model) {
  for (const PlacedButton& placed : layout.buttons) {
    draw_key(painter, painter.in_units(placed.box).grown(-1), symbol_for(placed.button, model),
             symbol_side, model.buttons[static_cast<std::size_t>(placed.button)]);
  }
}

void draw_pad(Painter& painter, Box pixels, const HudModel& model) {
  const Theme& theme = painter.theme();
  const Box pad = painter.in_units(pixels);
  const float cell = pad.width / 3;
  const Box centre = centred(pad.centre(), cell - 2, cell - 2);
  painter.plate(pad.grown(-hud_gap), {theme.ground, pad.width / 2});
  for (const Direction way : straight_directions) {
    const Vec shift = vec_of(offset(way)) * cell;
    const Box key = centred(pad.centre() + shift, centre.width, centre.height);
    draw_key(painter, key, chevron_for(way), cell / 2, {.lit = model.pad_held == way});
    if (model.pad_hinted == way && model.pad_held != model.pad_hinted) {
      // Ringed, so that it is not mistaken for a key that is held.
      constexpr float glow = 0.3F;
      constexpr float ring_width = 3;
      painter.plate(
          key, {mix(theme.raised, theme.accent, glow), corner_radius, theme.accent, ring_width});
      painter.symbol(chevron_for(way), key.centre(), cell / 2, theme.text);
    }
  }
  painter.symbol(Symbol::dot, centre.centre(), model.pad_centre_held ? 2 * cell : cell,
                 model.pad_centre_held ? theme.accent : theme.line);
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

std::optional<int> Hud::action_at(Vec at) const {
  for (std::size_t i = 0; i < action_boxes_.size(); ++i) {
    if (action_boxes_[i].contains(at)) {
      return static_cast<int>(i);
    }
  }
  return std::nullopt;
}

}  // namespace rockfall::art
