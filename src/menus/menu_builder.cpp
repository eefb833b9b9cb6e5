#include "menus/menu_builder.hpp"

#include <algorithm>
#include <utility>

#include "format/encoding.hpp"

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
  control.compact = look.compact;
  return chosen(id);
}

bool MenuBuilder::tile(std::string_view id, std::string_view label, ButtonLook look) {
  const bool pressed = button(id, label, std::move(look));
  menu_.controls.back().tile = true;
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
                       std::size_t most_bytes) {
  value = format::as_one_line(chosen(id) ? choice_->text : value);
  value.resize(format::whole_characters(value, most_bytes).size());
  add(ControlKind::text, id, label).text = value;
  return chosen(id);
}

std::vector<int> MenuBuilder::on_page(int count, int per_page) {
  page_count_ = std::max(1, (count + per_page - 1) / per_page);
  page_ = std::min(page_, page_count_ - 1);
  std::vector<int> positions;
  for (int at = page_ * per_page; at < std::min(count, (page_ + 1) * per_page); ++at) {
    positions.push_back(at);
  }
  return positions;
}

bool MenuBuilder::pages(int& page, int count) {
  if (count <= 1) {
    return false;
  }
  const std::string place = "Page " + std::to_string(page + 1) + " of " + std::to_string(count);
  const bool back = button("previous", "Previous", {.compact = true});
  const bool on = button("next", "Next", {.compact = true});
  say(place);
  if (back) {
    page = (page == 0 ? count : page) - 1;
  } else if (on) {
    page = (page + 1) % count;
  }
  return back || on;
}

Control& MenuBuilder::add(ControlKind kind, std::string_view id, std::string_view label) {
  Control& control = menu_.controls.emplace_back();
  control.kind = kind;
  control.id = id;
  control.label = label;
  return control;
}

bool MenuBuilder::chosen(std::string_view id) const {
  return choice_ != nullptr && choice_->id == id;
}

}  // namespace rockfall::app
