#include "art/ui/banner.hpp"

#include <algorithm>

#include "art/ui/boxes.hpp"

namespace rockfall::art {
namespace {

constexpr float title_size = 22;
constexpr float text_size = 16;
constexpr float action_size = 17;
constexpr float side_padding = 14;
constexpr float padding = 10;
constexpr float gap = 8;
constexpr float widest_card = 560;
constexpr float narrowest_action = 104;
constexpr float slide_length = 14;

Colour colour_of(Banner::Tone tone, const Theme& theme, Colour plain) {
  if (tone == Banner::plain) {
    return plain;
  }
  return tone == Banner::good ? theme.success : theme.danger;
}

// With the gap before it.
float key_width(const Painter& painter, const Banner& banner, std::size_t action) {
  return action < banner.keys.size() ? painter.key_cap_width(banner.keys[action]) + gap : 0;
}

float content_width(const Painter& painter, const Banner& banner) {
  const Font& font = painter.font();
  float action = narrowest_action;
  for (std::size_t i = 0; i < banner.actions.size(); ++i) {
    action = std::max(action, font.width(banner.actions[i], action_size) +
                                  key_width(painter, banner, i) + (2 * side_padding));
  }
  const float actions = ((action + gap) * static_cast<float>(banner.actions.size())) - gap;
  return std::max(
             {font.width(banner.title, title_size), font.width(banner.text, text_size), actions}) +
         gap;
}

// At the edge of the cave that is further from the miner, and beyond it if the card needs the room.
float top_of_card(float height, Box cave, Vec miner) {
  // No cell is taken to be larger than this share of the cave's shorter side.
  constexpr float largest_cell = 1.0F / 12;
  const float clearance = std::min(cave.width, cave.height) * largest_cell;
  const float margin = std::max(gap, clearance / 2);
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
  Box face = centred(box.centre() - Vec{0, 1}, std::min(wanted, box.width - (2 * gap)), box.height);
  if (key > 0) {
    painter.key_cap(banner.keys[action], cut_right(face, key).centre() + Vec{gap / 2, 0}, ink,
                    plate.face);
  }
  painter.label(banner.actions[action], face, {action_size, ink, Align::centre});
}

std::vector<Box> draw_actions(Painter& painter, const Banner& banner, Box row) {
  const auto count = static_cast<int>(banner.actions.size());
  std::vector<Box> boxes;
  for (int i = 0; i < count; ++i) {
    const Box box = column_of(row, i, count, gap);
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
  const float room = std::min(widest_card, cave.width - (2 * gap)) - (2 * side_padding);
  const float width = std::min(room, content_width(painter, banner));
  const float title_height = painter.paragraph_height(banner.title, title_size, width);
  const float text_height = painter.paragraph_height(banner.text, text_size, width);
  const float actions_height = banner.actions.empty() ? 0 : smallest_target + gap + (gap / 2);
  const float height = title_height + text_height + actions_height + (2 * padding);

  Box card = centred(cave.centre(), width + (2 * side_padding), height);
  card.y = top_of_card(height, cave, miner);
  // It comes from the side away from the miner.
  card.y += (1 - arrival) * (1 - arrival) * (card.y > miner.y ? slide_length : -slide_length);
  card.y = std::max(0.0F, std::min(card.y, painter.screen().height - height));
  painter.plate(
      card, {theme.panel, corner_radius + (gap / 2), colour_of(banner.tone, theme, theme.line), 2});

  Box rest = inset(card, side_padding, padding);
  painter.paragraph(banner.title, cut_top(rest, title_height),
                    {title_size, colour_of(banner.tone, theme, theme.text), Align::centre});
  painter.paragraph(banner.text, cut_top(rest, text_height),
                    {text_size, banner.title.empty() ? theme.text : theme.muted, Align::centre});
  return draw_actions(painter, banner, {rest.x, rest.y + gap, rest.width, smallest_target});
}

}  // namespace rockfall::art
