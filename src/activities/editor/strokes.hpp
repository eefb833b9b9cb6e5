// The tools in the author's hand: turns strokes over cells into edits of a draft.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "activities/editor/tool.hpp"
#include "editor/draft.hpp"
#include "editor/tools.hpp"

namespace rockfall::app {

// What was copied. It can be carried to another draft.
struct Clipping {
  editor::Sheet seen;  // At the level that was in view.
  // If all the levels were being edited and they differ there, this has the piece of each.
  std::vector<editor::Sheet> by_level;
  bool has_border = false;  // It began at the cave's top left corner.
};

class Strokes {
 public:
  explicit Strokes(editor::Draft& draft) : draft_(draft) {}

  // Brings the cursor, the brush and the selection within a draft that has changed.
  void follow_draft();

  // Choosing the rectangle again switches between hollow and solid.
  void choose_tool(Tool tool);
  // Leaves a tool that does not paint.
  void choose_brush(editor::Brush brush);

  // A stroke starts at the cursor, follows it, and changes the draft only when it ends.
  void move_to(Point cell);
  void begin();
  void end();
  void cancel();

  // With no selection, these take the whole cave.
  void copy();
  void mirror() { reflect(true); }
  void flip() { reflect(false); }
  // The selection, or else the cell at the cursor. It leaves dirt, or steel in the border.
  void clear();
  // At the cursor. The piece stays selected, and covers nothing for good until the next edit.
  void paste();
  [[nodiscard]] const Clipping& copied() const { return copied_; }
  void set_copied(Clipping clipping) { copied_ = std::move(clipping); }
  void deselect();

  // Whether an edit has just been held back, because it would merge the cave's levels.
  bool take_question() { return std::exchange(asking_, false); }
  void confirm_flatten();

  // With the stroke under way.
  [[nodiscard]] const editor::Sheet& shown() const;
  [[nodiscard]] Tool tool() const { return tool_; }
  [[nodiscard]] editor::Brush brush() const { return brush_; }
  [[nodiscard]] editor::Filling filling() const { return filling_; }
  [[nodiscard]] Point cursor() const { return cursor_; }
  [[nodiscard]] bool stroking() const { return stroke_.has_value(); }
  // What the stroke under way spans.
  [[nodiscard]] std::optional<editor::Area> span() const;
  [[nodiscard]] const std::optional<editor::Area>& selection() const { return selection_; }
  [[nodiscard]] bool can_paste() const { return copied_.seen.width() > 0; }
  // Whether the selection was pasted, and had to be cut down to fit.
  [[nodiscard]] bool cropped() const { return floating_ && floating_->cropped; }

 private:
  struct Stroke {
    Point first;
    Point last;
    editor::Alteration alteration;
    editor::Sheet sheet;                    // With the alteration.
    std::optional<editor::Area> selection;  // As it was before.
    bool moving = false;
  };

  // A selected piece that has been moved, reflected or pasted. Each further change to it starts
  // again from the cave as it was, so that whatever the piece covered on its way comes back.
  struct Floating {
    editor::Draft::Version over;
    editor::Sheet beneath;  // That version, at the level in view.
    // One piece, or one for each level. This is empty if the piece was lifted from the cave.
    std::vector<editor::Sheet> pasted;
    editor::Transfer transfer;
    bool cropped = false;
  };

  void extend(Stroke& stroke);
  [[nodiscard]] editor::Sheet drawn(const Stroke& stroke, Point from, editor::Area room) const;
  void carry(Stroke& stroke);
  void reflect(bool left_for_right);
  // Makes that part of the cave the floating piece, unless one is floating already.
  Floating& lift(editor::Area area);
  [[nodiscard]] editor::Alteration setting_down(const Floating& piece, Point to) const;
  void commit(const editor::Alteration& alteration);
  [[nodiscard]] editor::Area whole() const { return editor::area_of(draft_.sheet().size()); }
  [[nodiscard]] editor::Area inside() const;
  // The patch that leaves dirt there, or steel in the border.
  [[nodiscard]] editor::Sheet clearing(editor::Area area) const;

  editor::Draft& draft_;
  Tool tool_ = Tool::pencil;
  Tool painting_tool_ = Tool::pencil;  // The last that paints.
  editor::Brush brush_ = editor::Brush::boulder;
  editor::Filling filling_ = editor::Filling::hollow;
  Point cursor_{1, 1};
  std::optional<Stroke> stroke_;
  std::optional<editor::Area> selection_;
  Clipping copied_;
  std::optional<Floating> floating_;
  editor::Sheet held_back_;
  bool asking_ = false;
  std::uint64_t revision_ = draft_.revision() - 1;  // Of the draft, when last seen.
  std::uint64_t begun_ = 0;  // How many strokes there have been, which seeds the scatter.
};

}  // namespace rockfall::app
