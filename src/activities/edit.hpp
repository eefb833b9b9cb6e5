// The editor's main screen: a draft, the tools that change it, and its live verdict.
#pragma once

#include <optional>
#include <string_view>

#include "activities/activity.hpp"
#include "activities/editor/editor_painter.hpp"
#include "activities/editor/gestures.hpp"
#include "storage/storage.hpp"

namespace rockfall::app {

// What outlasts a draft: the painter, whose textures live in the canvas, and what was copied.
struct EditorKit {
  EditorPainter painter;
  Clipping copied;
};

// It notices by itself when a screen has changed the draft.
class Edit final : public Activity {
 public:
  Edit(ActivityContext context, Storage& storage, EditorKit& kit, editor::Draft draft);

  // Drops a stroke under way, and stores the draft.
  void suspend() override;
  void uncover() override;
  void pointer(const Pointer& pointer) override;
  // It is in motion while it has searching, saving or painting to do.
  [[nodiscard]] bool in_motion(const Menu* menu) const override;
  void advance(Duration elapsed, const Menu* menu) override;
  void draw(art::Canvas& canvas, const Menu* menu) override;

  // The editor has keys and buttons of its own. True if the key was used.
  bool key(std::string_view code, KeyPhase phase);
  void button(input::PadButton button, bool down);
  void perform(const EditorButton& button);
  void move_cursor(Direction direction);
  // The wheel, in device pixels downwards.
  void scroll(float pixels);

  // Each of these tells the author why, if there is nothing to play, to show or to share.
  void test_play();
  // From the first cave to the last. The author comes back to whichever screens are open.
  void play_set();
  void watch_win();
  void share();
  // Stores the draft, if it has changed.
  void keep();

  editor::Draft& draft() { return state_.draft; }
  // It is up to date with the draft.
  EditorState& state();
  // The verdict on the present cave, after a short search if it was still to come.
  const editor::Finding& settled_finding();

 private:
  // Brings everything up to date with the draft, whoever changed it.
  void catch_up();
  void hold_pen(bool down);
  void point_at_buttons(const Pointer& pointer);
  void search();
  std::optional<AnyCave> playable_cave();

  ActivityContext context_;
  Storage& storage_;
  EditorKit& kit_;
  EditorState state_;
  Gestures gestures_{state_.strokes, state_.viewport};
  std::uint64_t revision_ = state_.draft.revision();
  bool searching_ = true;
  std::optional<Duration> until_saving_;
  bool warned_ = false;  // That storage refuses the draft.
  editor::Verdict announced_ = editor::Verdict::thinking;
  Point pen_down_at_;
  bool pen_fresh_ = false;  // This press of the key began the stroke.
};

}  // namespace rockfall::app
