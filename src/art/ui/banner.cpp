#include "art/ui/banner.hpp"

#include <algorithm>

#include "art/ui/boxes.hpp"

namespace rockfall::art {
namespace {

constexpr float action_size = 17;
constexpr float side_padding = 12;
constexpr float padding = 7;
constexpr float banner_gap = 8;
constexpr float widest_card = 560;
constexpr float widest_strip = 860;
constexpr float narrowest_action = 96;
constexpr float slide_length = 6;

// The lengths of a card's parts.
struct Plan {
  float title_size = 0;
  float text_size = 0;
  float words_width = 0;
  float title_height = 0;
  float text_height = 0;
  float actions_width = 0;
  bool in_a_row = false;  // The actions are beside the words, and not under them.
  Vec size;
};

Colour colour_of(Banner::Tone tone, const Theme& theme, Colour plain) {
  if (tone == Banner::plain) {
    return plain;
  }
  if (tone == Banner::triumph) {
    return theme.accent;
  }
  return tone == Banner::good ? theme.success : theme.danger;
}

// With the gap before it.
float key_width(const Painter& painter, const Banner& banner, std::size_t action) {
  return action < banner.keys.size() ? painter.key_cap_width(banner.keys[action]) + banner_gap : 0;
}

float actions_width(const Painter& painter, const Banner& banner) {
  const Font& font = painter.font();
  float action = narrowest_action;
  for (std::size_t i = 0; i < banner.actions.size(); ++i) {
    action = std::max(action, font.width(banner.actions[i], action_size) +
                                  key_width(painter, banner, i) + (2 * side_padding));
  }
  return std::max(0.0F,
                  ((action + banner_gap) * static_cast<float>(banner.actions.size())) - banner_gap);
}

// As low as the cave's width allows, for every line of a card hides a row of cells.
Plan plan_for(const Painter& painter, const Banner& banner, Box cave) {
  constexpr float small_cave = 520;
  constexpr float triumph_growth = 1.4F;
  const bool small = std::min(cave.width, cave.height) < small_cave;
  Plan plan{.title_size = small ? 18.0F : 22.0F, .text_size = small ? 14.0F : 16.0F};
  float title_width = painter.font().width(banner.title, plan.title_size);
  if (banner.tone == Banner::triumph) {
    plan.title_size *= triumph_growth;
    title_width = painter.font().width(in_capitals(banner.title), plan.title_size);
  }
  const float words =
      std::max(title_width, painter.font().width(banner.text, plan.text_size)) + banner_gap;
  const float room = cave.width - banner_gap - (2 * side_padding);
  const float actions = actions_width(painter, banner);
  plan.in_a_row = actions > 0 && words + banner_gap + actions <= std::min(room, widest_strip);
  plan.words_width =
      plan.in_a_row ? words : std::min({room, widest_card, std::max(words, actions)});
  plan.actions_width = plan.in_a_row ? actions : plan.words_width;
  plan.title_height = painter.paragraph_height(banner.title, plan.title_size, plan.words_width);
  plan.text_height = painter.paragraph_height(banner.text, plan.text_size, plan.words_width);
  plan.size = {plan.words_width, plan.title_height + plan.text_height};
  if (plan.in_a_row) {
    plan.size = {words + banner_gap + actions, std::max(plan.size.y, smallest_target)};
  } else if (actions > 0) {
    plan.size.y += smallest_target + banner_gap;
  }
  plan.size = plan.size + (Vec{side_padding, padding} * 2);
  return plan;
}

void draw_words(Painter& painter, const Banner& banner, const Plan& plan, Box box) {
  const Theme& theme = painter.theme();
  const Box title = cut_top(box, plan.title_height);
  if (banner.tone == Banner::triumph) {
    painter.logo(banner.title, title.centre(), plan.title_size);
  } else {
    painter.paragraph(banner.title, title,
                      {plan.title_size, colour_of(banner.tone, theme, theme.text), Align::centre});
  }
  painter.paragraph(
      banner.text, box,
      {plan.text_size, banner.title.empty() ? theme.text : theme.muted, Align::centre});
}

// At the edge of the cave that is further from the miner, and beyond it if the card needs the room.
float top_of_card(float height, Box cave, Vec miner) {
  // No cell is taken to be larger than this share of the cave's shorter side.
  constexpr float largest_cell = 1.0F / 12;
  const float clearance = std::min(cave.width, cave.height) * largest_cell;
  constexpr float margin = banner_gap * 3 / 4;
  if (miner.y <= cave.centre().y) {
    return std::max(cave.bottom() - margin - height, miner.y + clearance);
  }
  return std::min(cave.y + margin, miner.y - clearance - height);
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

std::vector<Box> draw_actions(Painter& painter, const Banner& banner, Box row) {
  const auto count = static_cast<int>(banner.actions.size());
  std::vector<Box> boxes;
  for (int i = 0; i < count; ++i) {
    const Box box = column_of(row, i, count, banner_gap);
    draw_action(painter, banner, i, box);
    boxes.push_back(painter.in_pixels(box));
  }
  return boxes;
}

}  // namespace

std::vector<Box> draw_banner(Painter& painter, const Banner& banner, Box cave, Vec miner,
                             float arrival) {
  if (banner.empty()) {
    return {};
  }
  const Theme& theme = painter.theme();
  const Plan plan = plan_for(painter, banner, cave);
  const float height = plan.size.y;
  Box card = centred(cave.centre(), plan.size.x, height);
  card.y = top_of_card(height, cave, miner);
  // It comes from the side away from the miner.
  card.y += (1 - arrival) * (1 - arrival) * (card.y > miner.y ? slide_length : -slide_length);
  card.y = std::max(0.0F, std::min(card.y, painter.screen().height - height));
  painter.plate(card, {theme.panel, corner_radius + (banner_gap / 2),
                       colour_of(banner.tone, theme, theme.line), 2});

  Box rest = inset(card, side_padding, padding);
  const float words_height = plan.title_height + plan.text_height;
  const Box words = plan.in_a_row ? cut_left(rest, plan.words_width) : cut_top(rest, words_height);
  draw_words(painter, banner, plan, centred(words.centre(), words.width, words_height));
  const Box actions = cut_right(rest, plan.actions_width);
  return draw_actions(painter, banner, centred(actions.centre(), actions.width, smallest_target));
}

}  // namespace rockfall::art
