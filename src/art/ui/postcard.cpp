#include "art/ui/postcard.hpp"

#include <algorithm>

#include "art/cave/picture.hpp"
#include "art/maths.hpp"
#include "art/ui/boxes.hpp"

namespace rockfall::art {
namespace {

// The picture is kept under no key, since this painter draws only one postcard.
void draw_once(Painter& painter, Atlas& atlas, const Image& picture, Vec centre) {
  painter.draw_centred(
      atlas.add(painter.canvas(), picture, {0, 0, picture.width(), picture.height()}), centre);
}

void draw_cave_on_card(Painter& painter, Atlas& atlas, const Postcard& card, Box room) {
  constexpr int largest_cell = 96;
  constexpr float border = 5;
  const Size cave = card.view.tiles.size();
  const int cell =
      std::clamp(floored(std::min(room.width / real(cave.width), room.height / real(cave.height))),
                 1, largest_cell);
  const Image picture = picture_of(card.view, cell, card.number, false, card.route);
  painter.plate(centred(room.centre(), real(picture.width()), real(picture.height())).grown(border),
                {painter.theme().line, border});
  draw_once(painter, atlas, picture, room.centre());
}

void draw_words_on_card(Painter& painter, Atlas& atlas, const Postcard& card, Box column) {
  constexpr float logo_size = 68;
  constexpr float logo_height = 96;
  constexpr float title_size = 42;
  constexpr float title_height = 64;
  constexpr float text_size = 28;
  constexpr float small_size = 22;
  constexpr float mark_side = 64;
  constexpr float gap = 24;
  const Theme& theme = painter.theme();
  painter.label(card.footer, cut_bottom(column, small_size),
                {small_size, theme.muted, Align::centre});
  const float text_height = painter.paragraph_height(card.text, text_size, column.width) + gap;
  const float marks_height = card.goals.empty() ? 0 : mark_side + small_size + (2 * gap);
  column = centred(column.centre(), column.width,
                   logo_height + title_height + text_height + marks_height + gap);
  painter.logo("Rockfall", cut_top(column, logo_height).centre(), logo_size);
  cut_top(column, gap);
  painter.label(card.title, cut_top(column, title_height), {title_size, theme.text, Align::centre});
  painter.paragraph(card.text, cut_top(column, text_height),
                    {text_size, theme.accent, Align::centre});
  const int count = static_cast<int>(card.goals.size());
  for (int at = 0; at < count; ++at) {
    const Banner::Goal& goal = card.goals[at];
    Box place = column_of(column, at, count, gap / 4);
    draw_once(painter, atlas, paint_mark(goal.mark, goal.state, floored(mark_side), false),
              cut_top(place, mark_side + gap).centre());
    painter.paragraph(goal.text, place, {small_size, theme.muted, Align::centre});
  }
}

}  // namespace

Image paint_postcard(const Postcard& card) {
  constexpr float margin = 30;
  constexpr float words_width = 370;
  Canvas canvas;
  Painter painter;
  Atlas atlas;
  canvas.begin(postcard_size);
  painter.begin(canvas, 1, {});
  painter.fill(painter.screen(), painter.theme().panel);
  Box rest = painter.screen().grown(-margin);
  draw_words_on_card(painter, atlas, card, cut_right(rest, words_width));
  cut_right(rest, margin);
  draw_cave_on_card(painter, atlas, card, rest);
  return rasterise(canvas.frame());
}

}  // namespace rockfall::art
