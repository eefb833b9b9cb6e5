#include "menus/drawn_menu_tiles.hpp"

#include <algorithm>

#include "art/maths.hpp"
#include "art/ui/boxes.hpp"
#include "menus/drawn_menu_controls.hpp"

namespace rockfall::app {
namespace {

constexpr float tile_margin = 6;
constexpr float tile_label_size = 18;
constexpr float tile_label_height = 26;
constexpr float tile_note_size = 14;
constexpr float tile_note_height = 18;
constexpr float badge_margin = 4;

float frame_height(const TileGrid& grid, float width) {
  return grid.picture_shape > 0 ? (width - (2 * tile_margin)) / grid.picture_shape : 0;
}

}  // namespace

// With neither a picture nor a note, a tile has a line for its badges.
float tile_height(const TileGrid& grid, float width) {
  const int lines = grid.picture_shape > 0 ? grid.note_lines : std::max(grid.note_lines, 1);
  return frame_height(grid, width) + tile_label_height +
         (art::real(lines + grid.label_lines - 1) * tile_note_height) + (2 * tile_margin);
}

TileLayout lay_out_tile(const art::Painter& painter, const TileGrid& grid, const Control& tile,
                        Box box) {
  TileLayout layout;
  Box rest = box.grown(-tile_margin);
  layout.frame = art::cut_top(rest, frame_height(grid, box.width));
  layout.label = art::cut_top(rest, tile_label_height);
  layout.note = rest;
  if (tile.picture && !layout.frame.empty()) {
    const Box whole = art::box_of({0, 0, tile.picture->width(), tile.picture->height()});
    const float scale = std::min(rest.width / whole.width, layout.frame.height / whole.height);
    layout.picture = art::centred(layout.frame.centre(), whole.width * scale, whole.height * scale);
  }
  const Vec badges = picture_size(painter, tile.badges.picture, box.width - tile_margin);
  layout.badges = layout.frame.empty()
                      ? art::centred(rest.centre(), badges.x, badges.y)
                      : Box{layout.frame.x + badge_margin,
                            layout.frame.bottom() - badge_margin - badges.y, badges.x, badges.y};
  return layout;
}

void draw_tile(art::Painter& painter, const TileGrid& grid, const Control& tile, Box box,
               bool focused) {
  const art::Theme& theme = painter.theme();
  const TileLayout layout = lay_out_tile(painter, grid, tile, box);
  const art::Colour ink = tile.dimmed ? theme.muted : theme.text;
  draw_key_plate(painter, box, tile.primary, focused);
  painter.plate(layout.frame, {theme.ground, art::corner_radius / 2});
  const art::TextStyle label_style{tile_label_size, tile.primary ? theme.on_accent : ink,
                                   art::Align::centre};
  Box room = layout.note;
  if (const auto parts = painter.font().wrap(tile.label, tile_label_size, room.width);
      grid.label_lines > 1 && parts.size() > 1) {
    Box second_line = layout.label;
    second_line.y += art::cut_top(room, tile_note_height).height;
    painter.label(parts[0], layout.label, label_style);
    painter.label(std::string_view(tile.label).substr(parts[1].data() - tile.label.data()),
                  second_line, label_style);
  } else {
    painter.label(tile.label, layout.label, label_style);
  }
  const auto lines = painter.font().wrap(tile.note, tile_note_size, room.width);
  for (int line = 0; line < std::min(grid.note_lines, static_cast<int>(lines.size())); ++line) {
    // The last line takes all that is left, and shrinks or is cut short to fit.
    const std::string_view rest =
        std::string_view(tile.note).substr(lines[line].data() - tile.note.data());
    painter.label(
        line + 1 == grid.note_lines ? rest : lines[line], art::cut_top(room, tile_note_height),
        {tile_note_size, tile.primary ? theme.on_accent : theme.muted, art::Align::centre});
  }
}

void draw_badge_plate(art::Painter& painter, const Control& tile, Box badges) {
  if (badges.empty()) {
    return;
  }
  const art::Theme& theme = painter.theme();
  const std::string& caption = tile.badges.caption;
  const Box words{
      badges.right(), badges.y,
      caption.empty() ? 0 : painter.font().width(caption, tile_label_size) + tile_margin,
      badges.height};
  painter.plate(Box{badges.x, badges.y, badges.width + words.width, badges.height}.grown(2),
                {theme.ground, art::corner_radius / 2});
  painter.label(caption, words, {tile_label_size, theme.text, art::Align::centre});
}

void draw_landing_place(art::Painter& painter, Box box) {
  constexpr float tint = 0.15F;
  constexpr float outline_width = 3;
  const art::Theme& theme = painter.theme();
  painter.plate(box, {art::mix(theme.panel, theme.accent, tint), art::corner_radius, theme.accent,
                      outline_width});
}

void draw_place_on_map(art::Painter& painter, const Control& tile, Box box, bool focused) {
  constexpr float name_size = 15;
  constexpr float outline_width = 3;
  const art::Theme& theme = painter.theme();
  if (focused) {
    painter.plate(box, {.edge = theme.focus, .edge_width = outline_width});
  }
  const float width = std::min(box.width - tile_margin,
                               painter.font().width(tile.label, name_size) + (2 * tile_margin));
  const float height = painter.paragraph_height(tile.label, name_size, width);
  const Box name{box.centre().x - (width / 2), box.bottom() - tile_margin - height, width, height};
  painter.plate(name, {tile.primary ? theme.accent : theme.ground, tile_margin});
  painter.paragraph(tile.label, name,
                    {name_size, tile.primary ? theme.on_accent : theme.text, art::Align::centre});
}

}  // namespace rockfall::app
