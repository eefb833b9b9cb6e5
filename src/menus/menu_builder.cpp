#include "menus/menu_builder.hpp"

#include <algorithm>
#include <utility>

#include "base/utf8.hpp"
#include "format/text.hpp"
#include "menus/field_text.hpp"
#include "menus/swatches.hpp"

namespace rockfall::app {

void MenuBuilder::title(std::string_view text, MenuStyle style) {
  menu_.title = text;
  menu_.style = style;
}

void MenuBuilder::say(std::string_view text, std::string_view heading, Picture picture) {
  menu_.passages.push_back({std::string(heading), std::string(text), std::move(picture)});
}

bool MenuBuilder::button(std::string_view id, std::string_view label, ButtonLook look) {
  Control& control = add(ControlKind::button, id, label);
  control.note = std::move(look.note);
  control.picture = std::move(look.picture);
  control.primary = look.primary;
  control.dimmed = look.dimmed;
  control.badges = std::move(look.badges);
  control.placement = look.compact ? Placement::compact : Placement::row;
  return chosen(id);
}

bool MenuBuilder::action(std::string_view id, std::string_view label, ButtonLook look) {
  const bool pressed = button(id, label, std::move(look));
  menu_.controls.back().placement = Placement::bar;
  return pressed && !menu_.controls.back().dimmed;
}

bool MenuBuilder::way_out(std::string_view id, std::string_view label, ButtonLook look) {
  const bool pressed = action(id, label, std::move(look));
  std::ranges::rotate(menu_.controls, menu_.controls.end() - 1);
  return pressed;
}

std::vector<int> MenuBuilder::scroll_through(TileGrid grid, int total, int start) {
  grid.total = total;
  grid.middle = std::max(0, std::min(middle_.value_or(start), total - 1));
  const int row = grid.middle / grid.columns;
  grid.first = std::max(0, row - grid.rows_in_view) * grid.columns;
  std::vector<int> places;
  for (int at = grid.first; at < std::min(total, (row + grid.rows_in_view + 1) * grid.columns);
       ++at) {
    places.push_back(at);
  }
  menu_.grid = std::move(grid);
  return places;
}

std::vector<int> MenuBuilder::nearest_places() const {
  const TileGrid& grid = menu_.grid;
  std::vector<int> places;
  for (int turn = 0; turn <= 2 * grid.rows_in_view; ++turn) {
    const int row = (grid.middle / grid.columns) + (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
    const int end = std::min(grid.total, (row + 1) * grid.columns);
    for (int at = std::max(0, row * grid.columns); at < end; ++at) {
      places.push_back(at);
    }
  }
  return places;
}

std::optional<TileMove> MenuBuilder::reorder_tiles() {
  menu_.grid.reorders = true;
  const std::optional<TileMove> move = choice_ != nullptr ? choice_->move : std::nullopt;
  const bool in_list = move && std::min(move->from, move->to) >= 0 &&
                       std::max(move->from, move->to) < menu_.grid.total;
  return in_list && move->from != move->to ? move : std::nullopt;
}

bool MenuBuilder::tile(std::string_view id, std::string_view label, ButtonLook look) {
  const bool pressed = button(id, label, std::move(look));
  menu_.controls.back().placement = Placement::tile;
  return pressed;
}

bool MenuBuilder::toggle(std::string_view id, std::string_view label, bool& value) {
  if (chosen(id)) {
    value = choice_->value != 0;
  }
  add(ControlKind::toggle, id, label).value = value ? 1 : 0;
  return chosen(id);
}

bool MenuBuilder::list(std::string_view id, std::string_view label, int& position,
                       std::vector<std::string> options) {
  if (chosen(id)) {
    position = std::clamp(choice_->value, 0, static_cast<int>(options.size()) - 1);
  }
  Control& control = add(ControlKind::list, id, label);
  control.value = position;
  control.options = std::move(options);
  return chosen(id);
}

bool MenuBuilder::number(std::string_view id, std::string_view label, int& value,
                         NumberRange range) {
  if (chosen(id)) {
    value = std::clamp(choice_->value, range.minimum, range.maximum);
  }
  Control& control = add(ControlKind::number, id, label);
  control.value = value;
  control.minimum = range.minimum;
  control.maximum = range.maximum;
  control.step = range.step;
  control.typed = range.typed;
  return chosen(id);
}

bool MenuBuilder::text(std::string_view id, std::string_view label, std::string& value,
                       std::size_t most_characters) {
  return add_text(ControlKind::text, id, label, value, most_characters);
}

bool MenuBuilder::lines(std::string_view id, std::string_view label, std::string& value,
                        std::size_t most_characters) {
  return add_text(ControlKind::lines, id, label, value, most_characters);
}

bool MenuBuilder::colour(std::string_view id, std::string_view label, int& rgb) {
  if (chosen(id)) {
    rgb = std::clamp(choice_->value, 0, white_rgb);
  }
  add(ControlKind::colour, id, label).value = rgb;
  return chosen(id);
}

void MenuBuilder::note(std::string_view text) {
  if (Control& control = menu_.controls.back(); !control.full) {
    control.note = text;
  }
}

Menu MenuBuilder::finish() {
  std::vector<Control> all = std::exchange(menu_.controls, {});
  for (const bool in_bar : {false, true}) {
    for (Control& control : all) {
      if ((control.placement == Placement::bar) == in_bar) {
        menu_.controls.push_back(std::move(control));
      }
    }
  }
  return std::move(menu_);
}

Control& MenuBuilder::add(ControlKind kind, std::string_view id, std::string_view label) {
  Control& control = menu_.controls.emplace_back();
  control.kind = kind;
  control.id = id;
  control.label = label;
  return control;
}

bool MenuBuilder::add_text(ControlKind kind, std::string_view id, std::string_view label,
                           std::string& value, std::size_t most_characters) {
  const bool several_lines = kind == ControlKind::lines;
  value = field_text(value, several_lines);
  if (chosen(id)) {
    value = within_limit(value, field_text(choice_->text, several_lines), most_characters);
  }
  Control& control = add(kind, id, label);
  control.text = value;
  control.full = count_characters(value) >= most_characters;
  if (control.full) {
    control.note = "At most " + format::with_commas(static_cast<std::int64_t>(most_characters)) +
                   " characters.";
  }
  return chosen(id);
}

bool MenuBuilder::chosen(std::string_view id) const {
  return choice_ != nullptr && !choice_->move && choice_->id == id;
}

}  // namespace rockfall::app
