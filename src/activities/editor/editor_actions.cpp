#include "activities/editor/editor_actions.hpp"

#include <algorithm>
#include <array>

namespace rockfall::app {
namespace {

using art::Sign;

constexpr ActionFacts repeating(ActionFacts facts) {
  facts.repeats = true;
  return facts;
}

// F and M are left for full screen and mute.
constexpr auto editor_action_rows = std::to_array<ActionFacts>({
    {EditorAction::pencil, "pencil", "Pencil", "P", "Drag to draw.", Sign::pencil, Tool::pencil},
    {EditorAction::line, "line", "Line", "L", "Drag from end to end.", Sign::line, Tool::line},
    {EditorAction::rectangle, "rectangle", "Rectangle", "B",
     "Drag it out. Choose again for solid or hollow.", Sign::frame, Tool::rectangle},
    {EditorAction::fill, "fill", "Fill", "G", "Fill a patch of like cells.", Sign::bucket,
     Tool::fill},
    {EditorAction::scatter, "scatter", "Scatter", "A", "Drag out an area to sprinkle.", Sign::spray,
     Tool::scatter},
    {EditorAction::pick, "pick", "Pick", "I", "Take the brush from a cell.", Sign::dropper,
     Tool::pick},
    {EditorAction::select, "select", "Select", "S", "Drag to select, then drag that to move it.",
     Sign::marquee, Tool::select},
    {EditorAction::pan, "pan", "Pan", "H", "Drag to look around.", Sign::compass, Tool::pan},
    {EditorAction::copy, "copy", "Copy", "C", "Copy the selection, or the whole cave.", Sign::copy},
    {EditorAction::cut, "cut", "Cut", "X", "Copy the selection, and leave dirt.", Sign::scissors},
    {EditorAction::paste, "paste", "Paste", "V", "Paste, then drag the piece into place.",
     Sign::clipboard},
    {EditorAction::mirror, "mirror", "Mirror", "O",
     "Swap left and right in the selection, or the whole cave.", Sign::mirror},
    {EditorAction::flip, "flip", "Flip", "U", "Turn the selection, or the whole cave, upside down.",
     Sign::flip},
    {EditorAction::clear, "clear", "Clear", "Delete", "Turn the selection to dirt.", Sign::cross},
    {EditorAction::menu, "menu", "Menu", "Esc", "Save, share, and the other caves of this set.",
     Sign::menu},
    {EditorAction::settings, "settings", "Cave", "E", "Its name, rules, size, quota and clock.",
     Sign::sliders},
    repeating({EditorAction::undo, "undo", "Undo", "Z", "Take back the last change.", Sign::undo}),
    repeating({EditorAction::redo, "redo", "Redo", "Y", "Make it again.", Sign::redo}),
    repeating({EditorAction::zoom_out, "zoom-out", "Out", "-", "Zoom out. So does the wheel.",
               Sign::zoom_out}),
    repeating({EditorAction::zoom_in, "zoom-in", "In", "=", "Zoom in. So does the wheel.",
               Sign::zoom_in}),
    {EditorAction::zoom, "zoom", "Zoom", "0", "Switch between a close look and the whole cave.",
     Sign::zoom_in},
    {EditorAction::route, "route", "Route", "R", "Show or hide the winning route.", Sign::route},
    {EditorAction::watch, "watch", "Watch", "W", "Watch the cave being won.", Sign::eye},
    {EditorAction::play, "play", "Play", "Enter",
     "Try the cave, and come back with nothing changed.", Sign::play},
    {EditorAction::more, "more", "More", "K", "Show every brush.", Sign::dots},
    {EditorAction::caves, "caves", "Set", "D",
     "List the set's caves. Page Up and Down turn to them."},
    {EditorAction::level, "level", "Level", "T", "Turn to the cave's next level."},
    {EditorAction::scope, "scope", "Edits", "J", "Edit all the levels, or just this one."},
    {EditorAction::brush},
    {.action = EditorAction::group, .help = "Show this group of brushes. N goes on to the next."},
    {.action = EditorAction::next_group, .key = "N"},
    repeating({.action = EditorAction::previous_brush, .key = "["}),
    repeating({.action = EditorAction::next_brush, .key = "]"}),
    {EditorAction::previous_cave},
    {EditorAction::next_cave},
    {EditorAction::next_tool},
});

constexpr bool each_action_has_its_row() {
  for (std::size_t index = 0; index < editor_action_rows.size(); ++index) {
    if (editor_action_rows[index].action != static_cast<EditorAction>(index)) {
      return false;
    }
  }
  return editor_action_rows.back().action == EditorAction::next_tool;
}

static_assert(each_action_has_its_row());

struct Alias {
  std::string_view code;
  EditorAction action;
};

constexpr auto aliases = std::to_array<Alias>({
    {"Escape", EditorAction::menu},
    {"Enter", EditorAction::play},
    {"NumpadEnter", EditorAction::play},
    {"Delete", EditorAction::clear},
    {"Backspace", EditorAction::clear},
    {"Minus", EditorAction::zoom_out},
    {"NumpadSubtract", EditorAction::zoom_out},
    {"Equal", EditorAction::zoom_in},
    {"NumpadAdd", EditorAction::zoom_in},
    {"Digit0", EditorAction::zoom},
    {"BracketLeft", EditorAction::previous_brush},
    {"BracketRight", EditorAction::next_brush},
    {"PageUp", EditorAction::previous_cave},
    {"PageDown", EditorAction::next_cave},
});

}  // namespace

const ActionFacts& facts_of(EditorAction action) {
  return editor_action_rows[static_cast<std::size_t>(action)];
}

const ActionFacts& facts_of(Tool tool) {
  return *std::ranges::find(editor_action_rows, std::optional(tool), &ActionFacts::tool);
}

std::optional<EditorAction> action_for_key(std::string_view code, char letter) {
  if (letter == 0 && code.starts_with("Key")) {
    letter = code.back();
  }
  if (const auto found =
          std::ranges::find(editor_action_rows, std::string_view(&letter, 1), &ActionFacts::key);
      found != editor_action_rows.end()) {
    return found->action;
  }
  const auto alias = std::ranges::find(aliases, code, &Alias::code);
  return alias != aliases.end() ? std::optional(alias->action) : std::nullopt;
}

std::optional<EditorAction> action_for_button(input::PadButton button) {
  // From the east button on. The south one draws.
  constexpr std::array by_button{
      EditorAction::undo,           EditorAction::next_tool,  EditorAction::play,
      EditorAction::previous_brush, EditorAction::next_brush, EditorAction::zoom_out,
      EditorAction::zoom_in,        EditorAction::watch,      EditorAction::menu,
      EditorAction::mirror,         EditorAction::redo};
  const std::size_t index = static_cast<std::size_t>(button) - 1;
  return index < by_button.size() ? std::optional(by_button[index]) : std::nullopt;
}

}  // namespace rockfall::app
