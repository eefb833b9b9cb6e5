#include "menus/drawn_field.hpp"

#include <algorithm>
#include <utility>

#include "art/maths.hpp"
#include "base/utf8.hpp"
#include "format/encoding.hpp"
#include "format/text.hpp"
#include "menus/field_text.hpp"

namespace rockfall::app {
namespace {

std::string shown_in(const Control& control) {
  return control.typed ? std::to_string(control.value) : control.text;
}

bool starts_a_number(std::string_view digits) {
  constexpr std::size_t most_digits = 9;
  return digits.size() <= most_digits &&
         (digits.empty() || digits == "-" || format::read_integer(digits));
}

int rows_that_fit(Box room) {
  return std::max(1, art::nearest_whole(room.height / field_row_height));
}

// `row` is counted from the first in view.
Box strip_of(Box room, int row) {
  return {room.x, room.y + (art::real(row) * field_row_height), room.width, field_row_height};
}

// A number stands in the middle, between its two keys.
Box centred_for(const art::Font& font, std::string_view digits, Box strip) {
  strip.x += std::max(0.0F, strip.width - font.width(digits, field_text_size)) / 2;
  return strip;
}

}  // namespace

void DrawnField::follow(const Control& control, Box room) {
  const bool resized = std::exchange(room_, room).width != room.width;
  if (id_ != control.id || kind_ != control.kind || value_ != control.value) {
    id_ = control.id;
    kind_ = control.kind;
    value_ = control.value;
    now_.text = shown_in(control);
    now_.caret = now_.text.size();
    // A number is selected, so that the first digit replaces it.
    now_.anchor = control.typed ? 0 : now_.caret;
    used_ = mid_word_ = false;
    earlier_.clear();
    later_.clear();
    rows_.clear();
    column_.reset();
    first_row_ = 0;
    lay_out();
  } else if (control.holds_text() && control.text != now_.text) {
    // What follows the caret is what a limit leaves alone.
    const std::size_t following = std::min(control.text.size(), now_.text.size() - now_.caret);
    now_.text = control.text;
    now_.caret = now_.anchor = character_start(now_.text, now_.text.size() - following);
    lay_out();
  } else if (resized) {
    lay_out();
  }
}

TextSpan DrawnField::selection() const {
  return {std::min(now_.caret, now_.anchor), std::max(now_.caret, now_.anchor)};
}

bool DrawnField::key(MenuStack& menus, std::string_view code, bool shift) {
  const bool several_lines = kind_ == ControlKind::lines;
  if (code == "Backspace" || code == "Delete") {
    erase(menus, code == "Backspace");
  } else if (code == "ArrowLeft" || code == "ArrowRight") {
    return move_sideways(code == "ArrowLeft", shift);
  } else if (code == "Home") {
    move_caret(several_lines ? rows_[row_of_caret()].start : 0, shift);
  } else if (code == "End") {
    move_caret(several_lines ? last_place_in(row_of_caret()) : now_.text.size(), shift);
  } else if (several_lines && (code == "ArrowUp" || code == "ArrowDown")) {
    return move_by_row(code == "ArrowUp" ? -1 : 1, shift);
  } else if (several_lines && code.ends_with("Enter")) {
    type(menus, "\n");
  } else {
    return false;
  }
  return true;
}

void DrawnField::type(MenuStack& menus, std::string_view bytes) {
  constexpr std::size_t most_steps = 100;
  const std::string added = field_text(bytes, kind_ == ControlKind::lines);
  const TextSpan replaced = selection();
  const Contents before = now_;
  Contents after{now_.text, replaced.start + added.size(), replaced.start + added.size()};
  after.text.replace(replaced.start, replaced.end - replaced.start, added);
  if (kind_ == ControlKind::number && !starts_a_number(after.text)) {
    return;
  }
  submit(menus, std::move(after));
  if (now_.text == before.text) {
    return;
  }
  const bool is_letter = count_characters(added) == 1 && added != " " && added != "\n";
  if (!std::exchange(mid_word_, is_letter) || !is_letter) {
    earlier_.push_back(before);
  }
  if (earlier_.size() > most_steps) {
    earlier_.erase(earlier_.begin());
  }
  later_.clear();
}

void DrawnField::select_all() {
  move_caret(0, false);
  move_caret(now_.text.size(), true);
}

void DrawnField::point(Vec at, bool selecting) {
  const int row =
      std::clamp(first_row_ + std::clamp(art::floored((at.y - room_.y) / field_row_height), -1,
                                         rows_in_view()),
                 0, static_cast<int>(rows_.size()) - 1);
  std::size_t place = place_along(font_, now_.text, rows_[row], at.x - box_of_row(row).x);
  if (kind_ == ControlKind::lines) {
    place = std::min(place, last_place_in(row));
  } else if (at.x < room_.x || at.x > room_.right()) {
    now_.caret = place;
    place = beside_caret(at.x < room_.x);
  }
  move_caret(place, selecting);
}

bool DrawnField::scroll(int rows) {
  const int furthest = std::max(0, static_cast<int>(rows_.size()) - rows_in_view());
  const int first = std::clamp(first_row_ + rows, 0, furthest);
  return std::exchange(first_row_, first) != first;
}

void DrawnField::draw(art::Painter& painter) const {
  constexpr float caret_width = 2;
  constexpr float thumb_width = 3;
  const int count = static_cast<int>(rows_.size());
  for (int row = first_row_; row < std::min(count, first_row_ + rows_in_view()); ++row) {
    const Box box = box_of_row(row);
    draw_row(painter, now_.text, rows_[row], box, selection());
    if (row == row_of_caret()) {
      const float x = box.x + distance_along(font_, now_.text, rows_[row], now_.caret);
      painter.fill({x - (caret_width / 2), box.y, caret_width, box.height}, painter.theme().accent);
    }
  }
  if (count > rows_in_view()) {
    const float share = room_.height / art::real(count);
    painter.fill({room_.right() + thumb_width, room_.y + (share * art::real(first_row_)),
                  thumb_width, share * art::real(rows_in_view())},
                 painter.theme().muted);
  }
}

void DrawnField::erase(MenuStack& menus, bool backwards) {
  // From a number that has only just got the focus, Backspace takes one digit.
  if (selection().empty() || (backwards && !used_)) {
    now_.anchor = beside_caret(backwards);
  }
  if (!selection().empty()) {
    type(menus, "");
  }
}

// Left and Right step a number, unless they select.
bool DrawnField::move_sideways(bool left, bool selecting) {
  if (kind_ == ControlKind::number && !selecting) {
    leave();
    return false;
  }
  const TextSpan selected = selection();
  const std::size_t edge = left ? selected.start : selected.end;
  move_caret(selecting || selected.empty() ? beside_caret(left) : edge, selecting);
  return true;
}

bool DrawnField::move_by_row(int sign, bool selecting) {
  const int from = row_of_caret();
  const int to = from + sign;
  if (to < 0 || to >= std::ssize(rows_)) {
    if (selecting) {
      move_caret(sign < 0 ? 0 : now_.text.size(), true);
    }
    return selecting;
  }
  const float column = column_.value_or(distance_along(font_, now_.text, rows_[from], now_.caret));
  move_caret(std::min(place_along(font_, now_.text, rows_[to], column), last_place_in(to)),
             selecting);
  column_ = column;
  return true;
}

void DrawnField::move_caret(std::size_t place, bool selecting) {
  now_.caret = place;
  now_.anchor = selecting ? now_.anchor : place;
  used_ = true;
  mid_word_ = false;
  column_.reset();
  reveal_caret();
}

void DrawnField::restore(MenuStack& menus, std::vector<Contents>& from, std::vector<Contents>& to) {
  if (!from.empty()) {
    Contents restored = std::move(from.back());
    from.pop_back();
    to.push_back(now_);
    mid_word_ = false;
    submit(menus, std::move(restored));
  }
}

void DrawnField::submit(MenuStack& menus, Contents contents) {
  now_ = std::move(contents);
  used_ = true;
  column_.reset();
  if (kind_ != ControlKind::number) {
    menus.choose({.id = id_, .text = now_.text});
  } else if (const auto value = format::read_integer(now_.text)) {
    menus.choose({id_, static_cast<int>(*value)});
  }
  if (const Control* field = menus.field(); field != nullptr && field->id == id_) {
    value_ = field->value;
    follow(*field, room_);
  }
  lay_out();
}

void DrawnField::lay_out() {
  if (kind_ == ControlKind::lines) {
    rows_ = wrapped_rows(font_, now_.text, room_.width);
  }
  reveal_caret();
}

void DrawnField::reveal_caret() {
  if (kind_ == ControlKind::lines) {
    first_row_ = std::clamp(first_row_, row_of_caret() - rows_in_view() + 1, row_of_caret());
    scroll(0);
    return;
  }
  const std::string& text = now_.text;
  // The view moves no more than it must, and leaves no gap at its end while its start is hidden.
  const std::size_t latest =
      std::min(now_.caret, start_to_show(font_, text, text.size(), room_.width));
  const std::size_t start = std::max(std::min(rows_.empty() ? 0 : rows_.front().start, latest),
                                     start_to_show(font_, text, now_.caret, room_.width));
  rows_ = {row_from(font_, text, character_start(text, start), room_.width)};
}

std::size_t DrawnField::beside_caret(bool backwards) const {
  const std::string_view text = now_.text;
  if (backwards) {
    return character_start(text, std::max<std::size_t>(now_.caret, 1) - 1);
  }
  return now_.caret + format::first_character(text.substr(now_.caret)).size();
}

// Where a row breaks inside a word, its end is the start of the next one, and is shown there.
std::size_t DrawnField::last_place_in(int row) const {
  const TextSpan span = rows_[row];
  const bool runs_on = row + 1 < std::ssize(rows_) && rows_[row + 1].start == span.end;
  return runs_on && !span.empty() ? character_start(now_.text, span.end - 1) : span.end;
}

int DrawnField::row_of_caret() const {
  const auto after = std::ranges::upper_bound(rows_, now_.caret, {}, &TextSpan::start);
  return std::max(0, static_cast<int>(after - rows_.begin()) - 1);
}

int DrawnField::rows_in_view() const {
  return rows_that_fit(room_);
}

Box DrawnField::box_of_row(int row) const {
  const Box strip = strip_of(room_, row - first_row_);
  return kind_ == ControlKind::number ? centred_for(font_, now_.text, strip) : strip;
}

void draw_idle_field(art::Painter& painter, const Control& control, Box room) {
  constexpr std::size_t most_in_view = 2000;  // Bytes.
  const std::string whole = shown_in(control);
  const std::string_view text = format::whole_characters(whole, most_in_view);
  const art::Font& font = painter.font();
  if (control.kind != ControlKind::lines) {
    const std::string line = font.shortened(text, field_text_size, room.width);
    draw_row(painter, line, {0, line.size()}, control.typed ? centred_for(font, line, room) : room);
    return;
  }
  const std::vector<TextSpan> rows = wrapped_rows(font, text, room.width);
  for (int row = 0; row < std::min(static_cast<int>(rows.size()), rows_that_fit(room)); ++row) {
    draw_row(painter, text, rows[row], strip_of(room, row));
  }
}

}  // namespace rockfall::app
