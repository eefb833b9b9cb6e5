// The form of a cave's settings, and the questions before a change that loses something.
#include <algorithm>
#include <utility>

#include "app/editing/editing.hpp"
#include "app/editing/editor_menu_state.hpp"
#include "app/editing/opening.hpp"
#include "app/editing/screens.hpp"
#include "app/session.hpp"
#include "editor/tools.hpp"
#include "format/cave_keys.hpp"
#include "format/text.hpp"

namespace rockfall::app::screens {
namespace {

using editor::Draft;
using editor::Field;

// Each change of a field replaces the one before it. So a field is one step of undo, and typing a
// width of 30 does not cut the cave down to 3 on the way.
void enter(Session& session, std::string_view key, const std::string& value) {
  Draft& draft = session.editing()->draft();
  LastEntry& last = session.editor_menus().entry;
  if (last.made_step && last.key == key && last.revision == draft.revision()) {
    draft.undo();
  }
  const std::string before = draft.text();
  draft.set_field(key, value);
  last = {std::string(key), value, draft.revision(), draft.text() != before};
  keep_draft(session);
}

// Returns the new value, if the author gave one.
std::optional<std::string> show_field(MenuBuilder& menu, const Field& field,
                                      const LastEntry& last) {
  switch (field.kind) {
    case Field::Kind::text: {
      std::string text = last.key == field.key ? last.value : field.value;
      return menu.text(field.key, field.label, text, field.most) ? std::optional(text)
                                                                 : std::nullopt;
    }
    case Field::Kind::number: {
      int number = static_cast<int>(format::read_integer(field.value).value_or(0));
      const NumberRange range{.minimum = field.least, .maximum = field.most, .typed = true};
      return menu.number(field.key, field.label, number, range)
                 ? std::optional(std::to_string(number))
                 : std::nullopt;
    }
    case Field::Kind::toggle: {
      bool on = field.value == "true";
      return menu.toggle(field.key, field.label, on)
                 ? std::optional<std::string>(on ? "true" : "false")
                 : std::nullopt;
    }
    case Field::Kind::choice:
      break;
  }
  const auto found = std::ranges::find(field.options, field.value);
  int at = found == field.options.end() ? 0 : static_cast<int>(found - field.options.begin());
  return menu.list(field.key, field.label, at, {field.options.begin(), field.options.end()})
             ? std::optional<std::string>(field.options[at])
             : std::nullopt;
}

bool resizing_flattens(const Draft& draft) {
  const Size size = draft.sheet().size();
  return size.area() > 0 &&
         draft.would_flatten(editor::resized(draft.sheet(), {size.width - 1, size.height}));
}

void take_suggestion(Session& session) {
  const editor::Finding finding = session.editing()->settled_finding();
  if (!finding.suggestion) {
    session.tell("There is nothing to suggest",
                 "No quota and clock are known to work. " + finding.reason);
    return;
  }
  LastEntry& last = session.editor_menus().entry;
  enter(session, format::keys::quota, std::to_string(finding.suggestion->quota));
  const bool quota_changed = last.made_step;
  enter(session, format::keys::seconds, std::to_string(finding.suggestion->seconds));
  if (quota_changed && last.made_step) {
    session.editing()->draft().join_last_changes();
  }
  last = {};
}

// True if the author agrees. Either answer closes the question.
bool agrees_to_flatten(MenuBuilder& menu, Session& session) {
  menu.title("Keep only this level?");
  menu.say(
      "This cave is laid out afresh for each of its five levels. This change gives them all "
      "the map of level " +
      std::to_string(session.editing()->draft().level()) + ". Undo brings them back.");
  const bool keep = menu.button("keep", "Keep all five", {.primary = true});
  const bool flatten = menu.button("flatten", "Make them one");
  if (keep || flatten) {
    session.menus().close();
  }
  return flatten;
}

void run_flatten_by_stroke(MenuBuilder& menu, Session& session) {
  if (agrees_to_flatten(menu, session)) {
    session.editing()->confirm_flatten();
  }
}

void run_flatten_by_size(MenuBuilder& menu, Session& session) {
  if (agrees_to_flatten(menu, session)) {
    session.editor_menus().guards_levels = false;
  }
}

void run_leave_classic(MenuBuilder& menu, Session& session) {
  menu.title("Leave the classic rules?");
  menu.say(
      "Rockfall and Dash have fewer elements, and one level. Each cell becomes the nearest "
      "that they have, or dirt, and only level " +
      std::to_string(session.editing()->draft().level()) + " is kept. Undo brings the rest back.");
  if (menu.button("keep", "Stay classic", {.primary = true})) {
    session.menus().close();
  }
  if (menu.button("leave", "Choose other rules")) {
    session.editor_menus().guards_rules = false;
    session.menus().close();
  }
}

const Screen flatten_by_size{"editor-flatten", run_flatten_by_size, "keep"};
const Screen leave_classic{"editor-rules", run_leave_classic, "keep"};

// Null if the field may be changed at once.
const Screen* question_before(const Field& field, const EditorMenuState& editor_menus,
                              const Draft& draft) {
  if (field.key == format::keys::rules) {
    return editor_menus.guards_rules ? &leave_classic : nullptr;
  }
  const bool resizes = field.key == "Width" || field.key == "Height";
  return resizes && editor_menus.guards_levels && resizing_flattens(draft) ? &flatten_by_size
                                                                           : nullptr;
}

// Nothing but values may change while a field is typed in, or the page would build it afresh.
void run_form(MenuBuilder& menu, Session& session) {
  EditorMenuState& editor_menus = session.editor_menus();
  const Draft& draft = session.editing()->draft();
  const std::vector<Field> fields = draft.fields();
  std::vector<std::string> groups;
  for (const Field& field : fields) {
    if (groups.empty() || groups.back() != field.group) {
      groups.emplace_back(field.group);
    }
  }
  menu.title("Cave settings");
  editor_menus.group =
      std::max(0, std::min(editor_menus.group, static_cast<int>(groups.size()) - 1));
  if (groups.size() > 1) {
    menu.list("group", "Show", editor_menus.group, groups);
  }
  for (const Field& field : fields) {
    if (field.group != groups[editor_menus.group]) {
      continue;
    }
    if (const Screen* question = question_before(field, editor_menus, draft)) {
      if (menu.button(field.key, std::string(field.label) + ": " + field.value)) {
        session.menus().open(*question);
      }
    } else if (const auto value = show_field(menu, field, editor_menus.entry)) {
      enter(session, field.key, *value);
    }
    menu.note(field.help);
    if (field.key == format::keys::seconds &&
        menu.button("suggest", "Take the suggested quota and clock", {.compact = true})) {
      take_suggestion(session);
    }
  }
  if (menu.button("done", "Done", {.primary = true})) {
    editor_menus.entry = {};
    session.menus().close_all();
  }
}

const Screen form{"editor-form", run_form, "done"};

}  // namespace

void open_form(Session& session) {
  EditorMenuState& editor_menus = session.editor_menus();
  editor_menus.group = 0;
  editor_menus.entry = {};
  editor_menus.guards_levels = true;
  editor_menus.guards_rules = session.editing()->draft().needs_classic_rules();
  session.menus().open(form);
  session.menus().focus(0);
}

const Screen editor_flatten{"editor-flatten", run_flatten_by_stroke, "keep"};

}  // namespace rockfall::app::screens
