#include "format/classic_setting.hpp"

#include <algorithm>
#include <climits>
#include <optional>

#include "cave/limits.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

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

template <typename Enum>
void read_choice(Parts& parts, Enum& field, std::span<const std::string_view> words,
                 std::string_view complaint) {
  int place = static_cast<int>(field);
  parts.choice(place, words, complaint);
  field = static_cast<Enum>(place);
}

void read_part(Parts& parts, const SettingRow& row, classic::Cave& cave) {
  const SettingSlot slot = row.slot(cave);
  if (auto* const* flag = std::get_if<bool*>(&slot)) {
    parts.flag(**flag);
  } else if (auto* const* number = std::get_if<int*>(&slot)) {
    read_quantity(parts, row, cave, **number);
  } else if (auto* const* element = std::get_if<classic::Element*>(&slot)) {
    parts.element(**element);
  } else if (auto* const* piece = std::get_if<classic::Piece*>(&slot)) {
    parts.piece(**piece);
  } else if (auto* const* way = std::get_if<Direction*>(&slot)) {
    read_choice(parts, **way, direction_names, "down, left, up or right is needed");
  } else if (auto* const* model = std::get_if<classic::Scheduling*>(&slot)) {
    read_choice(parts, **model, classic::scheduling_names,
                "ms, bd1, bd1atari, bd2, plck, bd2ckatari or crdr7 is needed");
  }
}

}  // namespace

void Setting::read(std::span<const SettingRow> rows) {
  key = rows.front().key;
  std::optional<Parts> first_refusal;  // Of the part that no row has taken so far.
  for (const SettingRow& row : rows) {
    Parts trial = parts;
    read_part(trial, row, cave);
    if (trial.well_formed()) {
      parts = trial;
      first_refusal.reset();
    } else if (!first_refusal) {
      first_refusal = trial;
    }
  }
  parts = first_refusal.value_or(parts);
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

std::string_view Setting::whole_value() {
  const std::string_view value = parts.unread();
  parts = Parts("");
  return value;
}

}  // namespace rockfall::format
