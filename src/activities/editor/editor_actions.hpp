// All that the editor's buttons and keys can ask for, with each one's name, sign and key.
#pragma once

#include <optional>
#include <string_view>

#include "activities/editor/tool.hpp"
#include "art/editor/signs.hpp"
#include "input/gamepad.hpp"

namespace rockfall::app {

enum class EditorAction : std::uint8_t {
  pencil,
  line,
  rectangle,
  fill,
  scatter,
  pick,
  select,
  pan,
  copy,
  cut,
  paste,
  mirror,
  flip,
  clear,
  menu,
  settings,
  undo,
  redo,
  zoom_out,
  zoom_in,
  zoom,
  route,
  watch,
  play,
  more,
  caves,
  level,
  scope,
  // These have no button of their own.
  brush,
  group,
  next_group,
  previous_brush,
  next_brush,
  previous_cave,
  next_cave,
  next_tool,  // It stays last.
};

struct ActionFacts {
  EditorAction action = {};
  std::string_view id;  // In the state report, so it never changes.
  std::string_view name;
  std::string_view key;  // As printed on it.
  std::string_view help;
  art::Sign sign = {};
  std::optional<Tool> tool;  // That it chooses.
  bool repeats = false;      // While its key is held.
};

const ActionFacts& facts_of(EditorAction action);
const ActionFacts& facts_of(Tool tool);
// `letter` is what the player's layout prints on the key, or 0.
std::optional<EditorAction> action_for_key(std::string_view code, char letter);
std::optional<EditorAction> action_for_button(input::PadButton button);

}  // namespace rockfall::app
