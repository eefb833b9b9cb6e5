// What the editor's menus remember.
#pragma once

#include "app/editing/drafts.hpp"
#include "cave/mode.hpp"

namespace rockfall::app {

// The field of the form that was changed last.
struct LastEntry {
  std::string key;
  std::string value;           // As typed: the draft trims a text.
  std::uint64_t revision = 0;  // Of the draft, just afterwards.
  bool made_step = false;
};

struct EditorMenuState {
  explicit EditorMenuState(Documents& documents) : drafts(documents) {}

  Drafts drafts;
  bool warned = false;  // That storage refuses the draft.
  int mode = 0;         // Of the generated cave to start from: a position in `all_modes`.
  CaveNumber number = 1;

  int group = 0;
  LastEntry entry;
  // Until the author agrees, the form asks before a change that loses something.
  bool guards_levels = false;
  bool guards_rules = false;
};

}  // namespace rockfall::app
