// Draws a menu that has been laid out: its card, its controls, and what lies over them.
#include <algorithm>

#include "art/ui/boxes.hpp"
#include "menus/drawn_menu_parts.hpp"
#include "menus/drawn_menu_tiles.hpp"

namespace rockfall::app {
namespace {

constexpr float card_radius = 22;

}  // namespace

void DrawnMenu::Parts::draw_card(const Menu& menu, const art::Appearance& appearance) {
  constexpr float title_dimming = 0.3F;
  constexpr float dimming = 0.72F;
  constexpr float shadow_reach = 26;
  constexpr float shadow_opacity = 0.6F;
  const art::Theme& theme = painter.theme();
  const bool cave_in_view = menu.style == MenuStyle::title && !appearance.high_contrast;
  painter.fill(painter.screen(), faded(theme.ground, cave_in_view ? title_dimming : dimming));
  if (layout.logo.empty()) {
    Box shadow = layout.card.grown(shadow_reach);
    shadow.y += shadow_reach / 3;
    painter.plate(shadow, {.face = faded(theme.ground, shadow_opacity),
                           .radius = card_radius + shadow_reach,
                           .blur = card_radius + shadow_reach});
    painter.plate(layout.card, {theme.panel, card_radius, theme.line, 1});
  } else {
    painter.logo(menu.title, layout.logo.centre() - Vec{0, layout.logo.height / 10},
                 layout.logo.height);
  }
  for (const auto& [text, box, style] : layout.heading) {
    if (!layout.logo.empty() && !text.empty()) {
      const float width = std::min(box.width, painter.font().width(text, style.size));
      painter.plate(art::centred(box.centre(), width + card_radius, box.height + (card_radius / 2)),
                    {theme.ground});
    }
    painter.paragraph(text, box, style);
  }
}

void DrawnMenu::Parts::draw_picture(const Picture& picture, Box box, float opacity) {
  if (!picture) {
    return;
  }
  const auto known = std::ranges::find(pictures, picture, &KnownPicture::picture);
  const std::uint64_t key = known != pictures.end() ? known->key : ++pictures_seen;
  if (known == pictures.end()) {
    pictures.push_back({picture, key});
  }
  painter.canvas().stretch(painter.sprite(key, [&] { return *picture; }),
                           art::rect_of(painter.in_pixels(box)), opacity);
}

void DrawnMenu::Parts::draw_whole_tile(const TileGrid& grid, const Control& tile, Box box,
                                       bool focused) {
  constexpr float dimmed_opacity = 0.35F;
  const TileLayout parts = lay_out_tile(painter, grid, tile, box);
  draw_tile(painter, grid, tile, box, focused);
  draw_picture(tile.picture, parts.picture, tile.dimmed ? dimmed_opacity : 1);
  draw_badge_plate(painter, tile, parts.badges);
  draw_picture(tile.badges.picture, parts.badges);
}

void DrawnMenu::Parts::draw_control_at(const Menu& menu, int position) {
  const Control& control = menu.controls[position];
  const TileDrag* drag = carried();
  const bool focused = position == focus && drag == nullptr;
  Box box = box_of_control(position);
  box.y += focused && press && press->target && !control.is_field() ? 1.0F : 0.0F;
  if (control.placement != Placement::tile) {
    const ControlLayout parts = lay_out_control(painter, control, box);
    draw_control(painter, control, box, focused);
    draw_picture(control.picture, parts.picture);
    if (control.is_field()) {
      focused ? field.draw(painter) : draw_idle_field(painter, control, parts.text);
    }
    return;
  }
  if (drag != nullptr) {
    const int place = menu.grid.first + position - range_of(menu, Placement::tile).start;
    if (place == drag->move.from) {
      return;
    }
    box = on_screen(layout.box_of_tile(menu.grid, drag->shifted(place)));
  }
  if (menu.style == MenuStyle::map) {
    draw_place_on_map(painter, control, box, focused);
  } else if (box.bottom() >= layout.window.y && box.y <= layout.window.bottom()) {
    draw_whole_tile(menu.grid, control, box, focused);
  }
}

void DrawnMenu::Parts::draw_content(const Menu& menu) {
  // Those that nothing else holds will not be seen again.
  std::erase_if(pictures, [](const KnownPicture& known) { return known.picture.use_count() == 1; });
  painter.canvas().clip(art::rect_of(painter.in_pixels(layout.window.grown(-2))));
  for (const PlacedPicture& placed : layout.pictures) {
    draw_picture(placed.picture, on_screen(placed.box));
  }
  for (const PlacedText& placed : layout.texts) {
    painter.paragraph(placed.text, on_screen(placed.box), placed.style);
  }
  for (int position = 0; position < bar_start; ++position) {
    draw_control_at(menu, position);
  }
  if (const TileDrag* drag = carried()) {
    draw_landing_place(painter, on_screen(layout.box_of_tile(menu.grid, drag->move.to)));
  }
  painter.canvas().clip(std::nullopt);
  for (int position = bar_start; position < std::ssize(menu.controls); ++position) {
    draw_control_at(menu, position);
  }
}

void DrawnMenu::Parts::draw_carried_tile(const TileGrid& grid, const TileDrag& drag) {
  constexpr float scale = 0.75F;
  const float width = layout.box_of_tile(grid, 0).width * scale;
  const Vec corner = drag.at - (drag.grip * scale);
  draw_whole_tile(grid, drag.tile, {corner.x, corner.y, width, tile_height(grid, width)}, true);
}

void DrawnMenu::Parts::draw_scroll_bar() {
  constexpr float width = 4;
  constexpr float shortest_thumb = 28;
  const art::Theme& theme = painter.theme();
  Box edge = art::inset(layout.window, width, card_radius - width);
  const Box track = art::cut_right(edge, width);
  Box thumb = track;
  thumb.height =
      std::max(shortest_thumb, track.height * layout.window.height / layout.content_height);
  thumb.y += (track.height - thumb.height) * scroll / furthest_scroll();
  painter.plate(track, {theme.raised, width / 2});
  painter.plate(thumb, {theme.muted, width / 2});
  for (const float y : {layout.window.y + 1, layout.window.bottom() - 2}) {
    painter.fill({layout.window.x, y, layout.window.width, 1}, theme.line);
  }
}

void DrawnMenu::draw(art::Canvas& canvas, const Menu* menu, const art::Appearance& appearance) {
  if (menu == nullptr) {
    parts_->menu_id.reset();
    parts_->shows_field = false;
    parts_->field.leave();
    cancel();
    return;
  }
  parts_->painter.begin(canvas, art::unit_for(canvas.frame().size, appearance.pixel_ratio),
                        appearance);
  parts_->follow(*menu);
  parts_->draw_card(*menu, appearance);
  parts_->draw_content(*menu);
  if (parts_->furthest_scroll() > 0) {
    parts_->draw_scroll_bar();
  }
  if (const TileDrag* drag = parts_->carried()) {
    parts_->draw_carried_tile(menu->grid, *drag);
  }
  if (parts_->picker) {
    parts_->picker->draw(parts_->painter);
  }
}

}  // namespace rockfall::app
