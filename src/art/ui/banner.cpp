#include "art/ui/banner.hpp"

#include <algorithm>

#include "art/maths.hpp"
#include "art/ui/banner_plan.hpp"
#include "art/ui/boxes.hpp"
#include "art/ui/sprite_key.hpp"

namespace rockfall::art {
namespace {

// After a win, the marks that were earned are stamped on one after another.
constexpr float stamp_interval = 0.22F;
constexpr float stamp_seconds = 0.4F;

Box on_card(Box part, const BannerPlan& plan) {
  return {plan.card.x + part.x, plan.card.y + part.y, part.width, part.height};
}

Colour colour_of(Banner::Tone tone, const Theme& theme, Colour plain) {
  if (tone == Banner::plain) {
    return plain;
  }
  if (tone == Banner::triumph) {
    return theme.accent;
  }
  return tone == Banner::good ? theme.success : theme.danger;
}

void draw_words(Painter& painter, const Banner& banner, const BannerPlan& plan) {
  const Theme& theme = painter.theme();
  const Box title = on_card(plan.title, plan);
  if (banner.tone == Banner::triumph) {
    painter.logo(banner.title, title.centre(), plan.title_size);
  } else {
    painter.paragraph(banner.title, title,
                      {plan.title_size, colour_of(banner.tone, theme, theme.text), Align::centre});
  }
  painter.paragraph(
      plan.shown_text, on_card(plan.text, plan),
      {plan.text_size, banner.title.empty() ? theme.text : theme.muted, Align::centre});
}

// `swell` enlarges the badge, for a moment.
void draw_mark(Painter& painter, Mark mark, MarkState state, Box box, float swell = 1) {
  constexpr float share_of_box = 0.84F;
  const int pixels = painter.picture_side(box.width * share_of_box);
  const bool high_contrast = painter.high_contrast();
  const Sprite badge = painter.sprite(
      sprite_key("mark",
                 {static_cast<int>(mark), static_cast<int>(state), pixels, high_contrast ? 1 : 0}),
      [&] { return paint_mark(mark, state, pixels, high_contrast); });
  const Vec middle = painter.in_pixels(box).centre();
  const int side = nearest_whole(real(badge.source.width) * swell);
  painter.canvas().stretch(badge, {nearest_whole(middle.x) - (side / 2),
                                   nearest_whole(middle.y) - (side / 2), side, side});
}

// `progress` runs from 0 to 1 as the badge lands and throws off sparks.
void draw_stamp(Painter& painter, Mark mark, Box box, float progress) {
  constexpr int sparks = 8;
  const float left = 1 - progress;
  for (int spark = 0; spark < sparks && left > 0; ++spark) {
    const Vec way =
        heading(real(spark) / sparks) * (box.width * between(0.5F, 1.1F, eased_out(progress)));
    const float side = std::ceil(box.width * left / 5);
    painter.plate(centred(box.centre() + way, side, side), {painter.theme().accent, side});
  }
  draw_mark(painter, mark, MarkState::earned, box, 1 + (left * left * left));
}

void draw_goals(Painter& painter, const Banner& banner, const BannerPlan& plan, float age) {
  const Theme& theme = painter.theme();
  const bool won = banner.tone == Banner::good || banner.tone == Banner::triumph;
  for (std::size_t i = 0; i < banner.goals.size(); ++i) {
    const Banner::Goal& goal = banner.goals[i];
    const Box picture = on_card(plan.goals[i].picture, plan);
    if (won && goal.state == MarkState::earned) {
      age -= stamp_interval;
      if (age < 0) {
        draw_mark(painter, goal.mark, MarkState::open, picture);
      } else {
        draw_stamp(painter, goal.mark, picture, ramp(0, stamp_seconds, age));
      }
    } else {
      draw_mark(painter, goal.mark, goal.state, picture);
    }
    const Colour ink = goal.state == MarkState::earned ? theme.accent : theme.text;
    painter.paragraph(goal.text, on_card(plan.goals[i].words, plan),
                      {plan.caption_size, goal.state == MarkState::missed ? theme.muted : ink});
  }
}

void draw_action(Painter& painter, const Banner& banner, std::size_t action, Box box) {
  const Theme& theme = painter.theme();
  const Plate plate = key_plate(theme, action == 0);
  const Colour ink = action == 0 ? theme.on_accent : theme.text;
  painter.plate(box, plate);
  const float key = key_width(painter, banner, action);
  const float wanted = painter.font().width(banner.actions[action], action_size) + key + 2;
  Box face =
      centred(box.centre() - Vec{0, 1}, std::min(wanted, box.width - (2 * banner_gap)), box.height);
  if (key > 0) {
    painter.key_cap(banner.keys[action], cut_right(face, key).centre() + Vec{banner_gap / 2, 0},
                    ink, plate.face);
  }
  painter.label(banner.actions[action], face, {action_size, ink, Align::centre});
}

}  // namespace

std::vector<Box> draw_banner(Painter& painter, const Banner& banner, const BannerPlan& plan,
                             float age) {
  const Theme& theme = painter.theme();
  painter.plate(plan.card, {theme.panel, corner_radius + (banner_gap / 2),
                            colour_of(banner.tone, theme, theme.line), 2});
  draw_words(painter, banner, plan);
  for (std::size_t i = 0; i < banner.notes.size(); ++i) {
    const Box picture = on_card(plan.notes[i].picture, plan);
    painter.tile(banner.notes[i].tile, picture.centre(), picture.width);
    painter.paragraph(banner.notes[i].text, on_card(plan.notes[i].words, plan),
                      {plan.caption_size, theme.text});
  }
  draw_goals(painter, banner, plan, age);
  std::vector<Box> boxes;
  for (std::size_t i = 0; i < banner.actions.size(); ++i) {
    const Box box = on_card(plan.actions[i], plan);
    draw_action(painter, banner, i, box);
    boxes.push_back(painter.in_pixels(box));
  }
  return boxes;
}

}  // namespace rockfall::art
