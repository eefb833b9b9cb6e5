#include "format/classic_setting.hpp"

#include <algorithm>
#include <climits>

#include "cave/limits.hpp"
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

void read_sought(Setting& setting, Element& field) {
  if (const std::string_view name = setting.parts.word(); !name.empty()) {
    field = element_named(name).value_or(Element::none);
    if (field == Element::none && !product_named(name) && !is_lacking_element(name)) {
      setting.unknown_name = name;
    }
  }
}

void read_element(Setting& setting, const SettingRow& row, Element& field) {
  if (row.type == SettingRow::Type::sought) {
    read_sought(setting, field);
    return;
  }
  const std::string_view name = setting.parts.word();
  keep(name, row.type == SettingRow::Type::product ? product_named(name) : element_named(name),
       field, setting.causes);
}

void read_quantity(Parts& parts, const SettingRow& row, const classic::Cave& cave, int& field) {
  // A larger cave is refused afterwards.
  const Size size{std::min(cave.size.width, limits::cave_side),
                  std::min(cave.size.height, limits::cave_side)};
  const int whole = row.type == SettingRow::Type::share ? size.area() : classic::certain;
  const bool by_level = row.form == SettingRow::Form::by_level;
  if (row.type == SettingRow::Type::number) {
    by_level ? parts.number_at(cave.level, field) : parts.number(field);
  } else {
    by_level ? parts.fraction_at(cave.level, field, whole) : parts.fraction(field, whole);
  }
}

}  // namespace

void Setting::read(std::span<const SettingRow> rows) {
  key = rows.front().key;
  for (const SettingRow& row : rows) {
    const SettingSlot slot = row.slot(cave);
    if (auto* const* flag = std::get_if<bool*>(&slot)) {
      parts.flag(**flag);
    } else if (auto* const* number = std::get_if<int*>(&slot)) {
      read_quantity(parts, row, cave, **number);
    } else if (auto* const* element = std::get_if<Element*>(&slot)) {
      read_element(*this, row, **element);
    } else {
      scheduling();
    }
  }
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
