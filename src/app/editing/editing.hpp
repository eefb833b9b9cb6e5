// The editor's main screen: a draft, the tools that change it, and its live verdict.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "app/app.hpp"
#include "art/canvas.hpp"
#include "cave/mode.hpp"
#include "editor/draft.hpp"
#include "editor/judge.hpp"

namespace rockfall::app {

class Session;

// It notices by itself when a screen has changed the draft. Its textures live in the canvas, so
// the session keeps one for all drafts.
class Editing {
 public:
  Editing(Session& session, editor::Draft draft);
  Editing(const Editing&) = delete;
  Editing& operator=(const Editing&) = delete;
  ~Editing();

  void open(editor::Draft draft);
  editor::Draft& draft();
  // The present cave's place in its set, from 1.
  [[nodiscard]] CaveNumber cave_number() const;
  // The present cave. If it cannot be played, the author is told why.
  std::optional<AnyCave> playable_cave();
  // It has considered the draft as it now is.
  editor::Judge& judge();
  // The verdict on the present cave, after a short search if it was still to come.
  const editor::Finding& settled_finding();
  // Makes the edit that `screens::editor_flatten` asked about.
  void confirm_flatten();

  // True if the key was used.
  bool key(std::string_view code, KeyPhase phase);
  void button(input::PadButton button, bool down);
  void move_cursor(Direction direction);
  void pointer(const Pointer& pointer);
  // The wheel, in device pixels downwards.
  void scroll(float pixels);
  // Drops a stroke under way, and saves what is unsaved.
  void release_all();

  void advance(Duration elapsed);
  // While this holds it has searching, saving or painting to do.
  [[nodiscard]] bool busy() const;
  void draw(art::Canvas& canvas);
  // One JSON object.
  [[nodiscard]] std::string state();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace rockfall::app
