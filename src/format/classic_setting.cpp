#include "format/classic_setting.hpp"

#include <algorithm>
#include <climits>

#include "format/classic_lacking.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

using classic::Element;

void keep(std::string_view name, std::optional<Element> element, Element& field, Causes& causes) {
  if (element) {
    field = *element;
    causes.withdraw(&field);
  } else if (!name.empty()) {
    causes.add(name, &field);
  }
}

}  // namespace

Setting& Setting::number(int& field) {
  parts.number(field);
  return *this;
}

Setting& Setting::flag(bool& field) {
  parts.flag(field);
  return *this;
}

Setting& Setting::chance(classic::Chance& field) {
  parts.fraction(field, classic::certain);
  return *this;
}

void Setting::by_level(int& field) {
  parts.number_at(cave.level, field);
}

Setting& Setting::element(Element& field) {
  const std::string_view name = parts.word();
  keep(name, element_named(name), field, causes);
  return *this;
}

Setting& Setting::product(Element& field) {
  const std::string_view name = parts.word();
  keep(name, product_named(name), field, causes);
  return *this;
}

Setting& Setting::sought(Element& field) {
  if (const std::string_view name = parts.word(); !name.empty()) {
    field = element_named(name).value_or(Element::none);
    if (field == Element::none && !product_named(name) && !is_lacking_element(name)) {
      unknown_name = name;
    }
  }
  return *this;
}

void Setting::size() {
  for (int* side : {&cave.size.width, &cave.size.height}) {
    const std::int64_t length = read_integer(parts.word()).value_or(0);
    if (length < 1 || length > INT_MAX) {
      parts.reject("a width and a height of 1 or more are needed");
      missing_part = "the height is missing";
      return;
    }
    *side = static_cast<int>(length);
  }
  Point low;
  Point high;
  if (parts.left() > 0) {
    missing_part = "the part to show needs four numbers: left, top, right and bottom";
  }
  parts.number(low.x).number(low.y).number(high.x).number(high.y);
  cave.looks.window =
      parts.well_formed() ? std::optional(classic::CellBox::between(low, high)) : std::nullopt;
}

void Setting::scheduling() {
  classic::Scheduling& field = rules.timing.scheduling;
  causes.add(key, &field);
  const std::string_view value = whole_value();
  for (std::size_t index = 0; index < classic::scheduling_names.size(); ++index) {
    if (same_word(value, classic::scheduling_names[index])) {
      field = static_cast<classic::Scheduling>(index);
      causes.withdraw(&field);
    }
  }
}

void Setting::gravity() {
  if (same_word(whole_value(), "down")) {
    causes.withdraw_named(key);
  } else {
    causes.add(key);
  }
}

std::string_view Setting::whole_value() {
  const std::string_view value = parts.unread();
  parts = Parts("");
  return value;
}

void Setting::obsolete() {
  whole_value();
  causes.add(key);
}

}  // namespace rockfall::format
