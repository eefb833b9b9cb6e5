#include "format/classic/setting.hpp"

#include <algorithm>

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
  }
  return *this;
}

void Setting::size() {
  for (int* side : {&cave.size.width, &cave.size.height}) {
    int length = 0;
    if (!parts.number(length).well_formed() || length < 1) {
      return;
    }
    *side = length;
  }
  Point low;
  Point high;
  parts.number(low.x).number(low.y).number(high.x).number(high.y);
  cave.looks.window =
      parts.well_formed() ? std::optional(classic::CellBox::between(low, high)) : std::nullopt;
}

void Setting::scheduling() {
  classic::Scheduling& field = rules.timing.scheduling;
  causes.add(key, &field);
  for (std::size_t index = 0; index < classic::scheduling_names.size(); ++index) {
    if (same_word(value, classic::scheduling_names[index])) {
      field = static_cast<classic::Scheduling>(index);
      causes.withdraw(&field);
    }
  }
}

void Setting::gravity() {
  if (same_word(value, "down")) {
    causes.withdraw_named(key);
  } else {
    causes.add(key);
  }
}

void Setting::obsolete() {
  causes.add(key);
}

}  // namespace rockfall::format
