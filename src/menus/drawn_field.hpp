// The text or typed number that has the focus in a drawn menu: its caret, its selection, what of
// it is in view, and undoing what was typed. Lengths are in units.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "menus/field_rows.hpp"
#include "menus/menu_stack.hpp"

namespace rockfall::app {

class DrawnField {
 public:
  explicit DrawnField(const art::Font& font) : font_(font) {}

  // Call it before any of the rest. The caret stays for as long as the control is the same one.
  // `room` is where the text is shown on the screen.
  void follow(const Control& control, Box room);
  // The focus has gone, or a number has been stepped, so the next `follow` starts afresh.
  void leave() { id_.clear(); }

  [[nodiscard]] const std::string& text() const { return now_.text; }
  [[nodiscard]] std::size_t caret() const { return now_.caret; }
  [[nodiscard]] TextSpan selection() const;
  // Whether the player has typed or clicked in it since it got the focus.
  [[nodiscard]] bool in_use() const { return !id_.empty() && used_; }

  // Those that take the menus give the new text to the screen, as a choice. `key` is false for a
  // key that is not the field's own, such as Up in its first row.
  bool key(MenuStack& menus, std::string_view code, bool shift);
  // It takes the place of the selection.
  void type(MenuStack& menus, std::string_view bytes);
  void undo(MenuStack& menus) { restore(menus, earlier_, later_); }
  void redo(MenuStack& menus) { restore(menus, later_, earlier_); }
  void select_all();
  // A place beyond the room gives one just out of view, so a drag there scrolls.
  void point(Vec at, bool selecting);
  // By rows downwards. False if there is no more that way.
  bool scroll(int rows);

  void draw(art::Painter& painter) const;

 private:
  struct Contents {
    std::string text;
    std::size_t caret = 0;
    std::size_t anchor = 0;  // The other end of the selection.
  };

  void erase(MenuStack& menus, bool backwards);
  bool move_sideways(bool left, bool selecting);
  bool move_by_row(int sign, bool selecting);
  void move_caret(std::size_t place, bool selecting);
  void restore(MenuStack& menus, std::vector<Contents>& from, std::vector<Contents>& to);
  void submit(MenuStack& menus, Contents contents);
  void lay_out();
  void reveal_caret();
  [[nodiscard]] std::size_t beside_caret(bool backwards) const;
  [[nodiscard]] std::size_t last_place_in(int row) const;
  [[nodiscard]] int row_of_caret() const;
  [[nodiscard]] int rows_in_view() const;
  [[nodiscard]] Box box_of_row(int row) const;

  const art::Font& font_;
  std::string id_;
  ControlKind kind_ = ControlKind::text;
  int value_ = 0;  // A number's. Its digits stay as typed, since the 1 of 15 may be out of range.
  Contents now_;
  bool used_ = false;
  bool mid_word_ = false;  // The last thing done was to type part of a word, which is undone whole.
  std::vector<Contents> earlier_;
  std::vector<Contents> later_;
  Box room_;
  std::vector<TextSpan> rows_;  // A field of one line has one, which is the part that is in view.
  int first_row_ = 0;
  std::optional<float> column_;  // Where Up and Down aim, however short the rows on the way.
};

// A field that does not have the focus shows the start of its text.
void draw_idle_field(art::Painter& painter, const Control& control, Box room);

}  // namespace rockfall::app
