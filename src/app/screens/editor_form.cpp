// The form of a cave's settings, and the question before its five levels are made one.
#include <algorithm>
#include <utility>

#include "app/editing/desk.hpp"
#include "app/editing/editing.hpp"
#include "app/editing/screens.hpp"
#include "app/editing/trial.hpp"
#include "app/session.hpp"
#include "editor/tools.hpp"
#include "format/text.hpp"

namespace rockfall::app::screens {
namespace {

using editor::Draft;
using editor::Field;

// Each change of a field replaces the one before it. So a field is one step of undo, and typing a
// width of 30 does not cut the cave down to 3 on the way.
void enter(Session& session, const std::string& key, const std::string& value) {
  Draft& draft = session.editing()->draft();
  LastEntry& last = session.desk().entry;
  if (last.made_step && last.key == key && last.revision == draft.revision()) {
    draft.undo();
  }
  const std::string before = draft.text();
  draft.set_field(key, value);
  last = {key, value, draft.revision(), draft.text() != before};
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
  const editor::Finding finding = settled_finding(session);
  if (finding.moves.empty()) {
    session.tell("There is nothing to suggest", "That takes a win. " + finding.reason);
    return;
  }
  enter(session, "DiamondsRequired", std::to_string(finding.quota));
  const bool quota_changed = session.desk().entry.made_step;
  if (finding.seconds > 0) {
    enter(session, "CaveTime", std::to_string(finding.seconds));
    if (quota_changed && session.desk().entry.made_step) {
      session.editing()->draft().join_last_changes();
    }
  }
  session.desk().entry = {};
}

// Nothing but values may change while a field is typed in, or the page would build it afresh.
void run_form(MenuBuilder& menu, Session& session) {
  Desk& desk = session.desk();
  const Draft& draft = session.editing()->draft();
  const std::vector<Field> fields = draft.fields();
  std::vector<std::string> groups;
  for (const Field& field : fields) {
    if (groups.empty() || groups.back() != field.group) {
      groups.emplace_back(field.group);
    }
  }
  menu.title("Cave settings");
  desk.group = std::max(0, std::min(desk.group, static_cast<int>(groups.size()) - 1));
  if (groups.size() > 1) {
    menu.list("group", "Show", desk.group, groups);
  }
  const bool ask_first = !desk.may_flatten && resizing_flattens(draft);
  for (const Field& field : fields) {
    if (field.group != groups[desk.group]) {
      continue;
    }
    if (ask_first && (field.key == "Width" || field.key == "Height" || field.key == "Rules")) {
      if (menu.button(field.key, std::string(field.label) + ": " + field.value)) {
        desk.form_asks = true;
        session.menus().open(editor_flatten);
      }
    } else if (const auto value = show_field(menu, field, desk.entry)) {
      enter(session, field.key, *value);
    }
    menu.note(field.help);
    if (field.key == "CaveTime" &&
        menu.button("suggest", "Take the suggested quota and clock", {.compact = true})) {
      take_suggestion(session);
    }
  }
  if (menu.button("done", "Done", {.primary = true})) {
    desk.entry = {};
    desk.may_flatten = false;
    session.menus().close_all();
  }
}

void run_flatten(MenuBuilder& menu, Session& session) {
  Desk& desk = session.desk();
  menu.title("Keep only this level?");
  menu.say(
      "This cave is laid out afresh for each of its five levels. This change gives them all "
      "the map of level " +
      std::to_string(session.editing()->draft().level()) + ". Undo brings them back.");
  const bool keep = menu.button("keep", "Keep all five", {.primary = true});
  const bool flatten = menu.button("flatten", "Make them one");
  if (keep || flatten) {
    session.menus().close();
    if (std::exchange(desk.form_asks, false)) {
      desk.may_flatten = flatten;
    } else if (flatten) {
      session.editing()->confirm_flatten();
    }
  }
}

}  // namespace

void open_form(Session& session) {
  session.desk().group = 0;
  session.desk().entry = {};
  session.menus().open(editor_form);
  session.menus().focus(0);
}

const Screen editor_form{"editor-form", run_form, "done"};
const Screen editor_flatten{"editor-flatten", run_flatten, "keep"};

}  // namespace rockfall::app::screens
