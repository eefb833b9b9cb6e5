// The form of a cave's settings, and the questions before a change that loses something.
#include <algorithm>
#include <utility>

#include "activities/edit.hpp"
#include "format/cave_keys.hpp"
#include "format/text.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

using editor::Draft;
using editor::Field;

// The field of the form that was changed last.
struct LastEntry {
  std::string key;
  std::string value;           // As typed: the draft trims a text.
  std::uint64_t revision = 0;  // Of the draft, just afterwards.
  bool made_step = false;
};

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

// True if the author agrees. Either answer closes the question.
bool agrees_to_flatten(MenuBuilder& menu, Requests& requests, const Draft& draft) {
  menu.title("Keep only this level?");
  menu.say(
      "This cave is laid out afresh for each of its five levels. This change gives them all "
      "the map of level " +
      std::to_string(draft.level()) + ". Undo brings them back.");
  const bool keep = menu.button("keep", "Keep all five", {.primary = true});
  const bool flatten = menu.button("flatten", "Make them one");
  if (keep || flatten) {
    requests.close();
  }
  return flatten;
}

class CaveForm final : public Screen {
 public:
  CaveForm(Requests& requests, Edit& edit)
      : Screen({"editor-form", "done", true}), requests_(requests), edit_(edit) {}

  void build(MenuBuilder& menu) override {
    const std::vector<Field> fields = draft_.fields();
    std::vector<std::string> groups;
    for (const Field& field : fields) {
      if (groups.empty() || groups.back() != field.group) {
        groups.emplace_back(field.group);
      }
    }
    menu.title("Cave settings");
    group_ = std::max(0, std::min(group_, static_cast<int>(groups.size()) - 1));
    if (groups.size() > 1) {
      menu.list("group", "Show", group_, groups);
    }
    for (const Field& field : fields) {
      if (field.group == groups[group_]) {
        offer(menu, field);
      }
    }
    if (menu.button("done", "Done", {.primary = true})) {
      requests_.add(Navigation::close_all_screens);
    }
  }

 private:
  void offer(MenuBuilder& menu, const Field& field) {
    const bool leaves_classic = field.key == format::keys::rules && guards_rules_;
    const bool flattens = (field.key == "Width" || field.key == "Height") && guards_levels_ &&
                          resizing_flattens(draft_);
    if (leaves_classic || flattens) {
      if (menu.button(field.key, std::string(field.label) + ": " + field.value)) {
        requests_.open(flattens ? ask_to_flatten() : ask_to_leave_classic());
      }
    } else if (const auto value = show_field(menu, field, last_)) {
      enter(field.key, *value);
    }
    menu.note(field.help);
    if (field.key == format::keys::seconds &&
        menu.button("suggest", "Take the suggested quota and clock", {.compact = true})) {
      take_suggestion();
    }
  }

  // Each change of a field replaces the one before it. So a field is one step of undo, and typing
  // a width of 30 does not cut the cave down to 3 on the way.
  void enter(std::string_view key, const std::string& value) {
    if (last_.made_step && last_.key == key && last_.revision == draft_.revision()) {
      draft_.undo();
    }
    const std::string before = draft_.text();
    draft_.set_field(key, value);
    last_ = {std::string(key), value, draft_.revision(), draft_.text() != before};
    edit_.keep();
  }

  void take_suggestion() {
    const editor::Finding finding = edit_.settled_finding();
    if (!finding.suggestion) {
      requests_.tell("There is nothing to suggest",
                     "No quota and clock are known to work. " + finding.reason);
      return;
    }
    enter(format::keys::quota, std::to_string(finding.suggestion->quota));
    const bool quota_changed = last_.made_step;
    enter(format::keys::seconds, std::to_string(finding.suggestion->seconds));
    if (quota_changed && last_.made_step) {
      draft_.join_last_changes();
    }
    last_ = {};
  }

  ScreenPointer ask_to_flatten() {
    return screen_of({"editor-flatten", "keep"}, [this](MenuBuilder& menu) {
      guards_levels_ = !agrees_to_flatten(menu, requests_, draft_) && guards_levels_;
    });
  }

  ScreenPointer ask_to_leave_classic() {
    return screen_of({"editor-rules", "keep"}, [this](MenuBuilder& menu) {
      menu.title("Leave the classic rules?");
      menu.say(
          "Rockfall and Dash have fewer elements, and one level. Each cell becomes the nearest "
          "that they have, or dirt, and only level " +
          std::to_string(draft_.level()) + " is kept. Undo brings the rest back.");
      if (menu.button("keep", "Stay classic", {.primary = true})) {
        requests_.close();
      }
      if (menu.button("leave", "Choose other rules")) {
        guards_rules_ = false;
        requests_.close();
      }
    });
  }

  Requests& requests_;
  Edit& edit_;
  Draft& draft_ = edit_.draft();
  int group_ = 0;
  LastEntry last_;
  // Until the author agrees, the form asks before a change that loses something.
  bool guards_levels_ = true;
  bool guards_rules_ = draft_.needs_classic_rules();
};

}  // namespace

ScreenPointer cave_form(Requests& requests, Edit& edit) {
  return std::make_unique<CaveForm>(requests, edit);
}

ScreenPointer flatten_by_stroke(Requests& requests, Edit& edit) {
  return screen_of({"editor-flatten", "keep"}, [&requests, &edit](MenuBuilder& menu) {
    if (agrees_to_flatten(menu, requests, edit.draft())) {
      edit.state().strokes.confirm_flatten();
    }
  });
}

}  // namespace rockfall::app::screens
