// The form of a cave's settings.
#include <algorithm>
#include <functional>
#include <utility>

#include "activities/common/slices.hpp"
#include "activities/edit.hpp"
#include "editor/resizing.hpp"
#include "format/cave_keys.hpp"
#include "format/text.hpp"
#include "screens/editor_questions.hpp"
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

int number_in(std::string_view digits) {
  return static_cast<int>(format::read_integer(digits).value_or(0));
}

// Returns the new value, if the author gave one.
std::optional<std::string> show_field(MenuBuilder& menu, const Field& field,
                                      const LastEntry& last) {
  switch (field.kind) {
    case Field::Kind::text:
    case Field::Kind::lines: {
      std::string text = last.key == field.key ? last.value : field.value;
      const auto add = field.kind == Field::Kind::text ? &MenuBuilder::text : &MenuBuilder::lines;
      return (menu.*add)(field.key, field.label, text, field.most) ? std::optional(text)
                                                                   : std::nullopt;
    }
    case Field::Kind::number:
    case Field::Kind::colour: {
      int number = number_in(field.value);
      const NumberRange range{.minimum = field.least, .maximum = field.most, .typed = true};
      const bool changed = field.kind == Field::Kind::number
                               ? menu.number(field.key, field.label, number, range)
                               : menu.colour(field.key, field.label, number);
      return changed ? std::optional(std::to_string(number)) : std::nullopt;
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

// Its help, and what the author should know of the cave's other levels.
std::string note_on(const Field& field, const Draft& draft) {
  const std::vector<std::string>& values = field.by_level;
  const bool is_text = field.kind == Field::Kind::text || field.kind == Field::Kind::lines;
  if (!draft.has_levels() || field.group == editor::set_group || is_text) {
    return field.help;
  }
  if (values.empty()) {
    return field.help + (draft.edits_one_level() ? " All levels share this." : "");
  }
  if (std::ranges::count(values, values.front()) == std::ssize(values)) {
    return field.help;
  }
  std::string note = field.help + " By level:";
  for (int level = 1; level <= draft.last_level(); ++level) {
    note += (level == 1 ? " " : ", ") + values[level - 1];
  }
  return note + ".";
}

class CaveForm final : public Screen {
 public:
  CaveForm(ScreenContext& context, Edit& edit, bool of_set)
      : Screen({.name = "editor-form", .escape = "done", .focus_on_first = true, .works = true}),
        preferences_(context.preferences),
        thumbnails_(context.thumbnails),
        requests_(context.requests),
        edit_(edit),
        of_set_(of_set) {}

  void build(MenuBuilder& menu) override {
    if (std::exchange(revision_, draft_.revision()) != draft_.revision()) {
      fields_ = draft_.fields();
      only_this_level_ =
          draft_.levels_differ() ? "For level " + std::to_string(draft_.level()) : "";
    }
    menu.title(of_set_ ? "The set" : "Cave settings");
    const std::string group = of_set_ ? std::string(editor::set_group) : choose_group(menu);
    if (group == editor::colour_group) {
      show_colours(menu);
    }
    bool levels_due = draft_.has_levels() && group != editor::set_group;
    if (levels_due) {
      menu.subtitle(edit_.state().levels_in_words());
    }
    for (const Field& field : fields_) {
      if (field.group != group) {
        continue;
      }
      if (!field.by_level.empty() && std::exchange(levels_due, false)) {
        choose_levels(menu);
      }
      offer(menu, field);
    }
    if (menu.action("done", "Done", {.primary = true})) {
      finish();
    }
  }

  bool work() override {
    if (!goal_search_) {
      return false;
    }
    if (goal_search_->run(thinking_slice)) {
      draft_.set_goals(goal_search_->found());
      edit_.keep();
      goal_search_.reset();
      last_ = {};
    }
    return true;
  }

  bool take_shortcut(Shortcut shortcut) override {
    // The file must not be saved at another size than the form shows.
    if (shortcut == Shortcut::save && held_size_) {
      finish();
      return true;
    }
    if (shortcut != Shortcut::undo && shortcut != Shortcut::redo) {
      return false;
    }
    start_afresh();
    edit_.perform({shortcut == Shortcut::undo ? EditorAction::undo : EditorAction::redo});
    return true;
  }

 private:
  std::string choose_group(MenuBuilder& menu) {
    std::vector<std::string> groups;
    for (const Field& field : fields_) {
      if (groups.empty() || groups.back() != field.group) {
        groups.emplace_back(field.group);
      }
    }
    group_ = std::min(group_, static_cast<int>(groups.size()) - 1);
    menu.list("group", "Show", group_, groups);
    return groups[group_];
  }

  void show_colours(MenuBuilder& menu) {
    // On a lower screen, the picture would leave no room for the controls.
    constexpr float least_height = 520;
    if (const Result<AnyCave> cave = draft_.cave(draft_.current());
        cave && preferences_.screen_in_units().y >= least_height) {
      menu.say("Rockfall tones these down, so that things are still easy to tell apart.", {},
               thumbnails_.picture_of(*cave, draft_.current() + 1));
    }
  }

  void choose_levels(MenuBuilder& menu) {
    std::vector<std::string> numbers;
    for (int level = 1; level <= draft_.last_level(); ++level) {
      numbers.push_back(std::to_string(level));
    }
    if (int at = draft_.level() - 1; menu.list("level", "Level in view", at, std::move(numbers))) {
      start_afresh();
      draft_.set_level(at + 1);
    }
    int alone = draft_.edits_one_level() ? 1 : 0;
    if (menu.list("scope", "Edits change", alone,
                  {"All levels", "Level " + std::to_string(draft_.level()) + " only"})) {
      draft_.edit_one_level(alone == 1);
    }
  }

  void offer(MenuBuilder& menu, const Field& field) {
    const bool is_side = field.key == "Width" || field.key == "Height";
    const bool flattens = is_side && guards_levels_ && draft_.is_drawn();
    if (flattens || (field.key == format::keys::rules && guards_rules_)) {
      if (menu.button(field.key, std::string(field.label) + ": " + field.value)) {
        requests_.open(flattens ? ask(requests_, flattening_to(draft_.level()),
                                      [this] { guards_levels_ = false; })
                                : ask_to_leave_classic());
      }
    } else if (is_side) {
      offer_side(menu, field);
    } else if (const auto value = show_field(menu, field, last_)) {
      enter(field.key, *value, [&] { draft_.set_field(field.key, *value); });
    }
    menu.note(is_side && !size_note_.empty() ? size_note_ : note_on(field, draft_));
    if (field.key == format::keys::seconds &&
        menu.button("suggest", "Take the suggested quota and clock",
                    {.note = only_this_level_, .compact = true})) {
      take_suggestion();
    }
    if (field.key == format::keys::goal_seconds &&
        menu.button("goals", goal_search_ ? "Looking for goals..." : "Take the suggested goals",
                    {.note = only_this_level_, .compact = true})) {
      look_for_goals();
    }
  }

  // A size that would cut something off is held back until the author is done, and then agrees.
  void offer_side(MenuBuilder& menu, Field field) {
    Size size = held_size_.value_or(draft_.sheet().size());
    int& side = field.key == "Width" ? size.width : size.height;
    field.value = std::to_string(side);
    const std::optional<std::string> value = show_field(menu, field, last_);
    if (!value) {
      return;
    }
    side = number_in(*value);
    enter(format::keys::size, *value, [&] {
      const editor::Resized result = editor::resized(draft_.sheet(), size);
      held_size_ = result.lost.empty() ? std::nullopt : std::optional(size);
      if (held_size_) {
        size_note_ = "This would cut off " + result.lost + ", so Done asks first.";
        // A side that grows need not wait for the answer.
        const Size now = draft_.sheet().size();
        const Size larger{std::max(now.width, size.width), std::max(now.height, size.height)};
        draft_.set_map(editor::resized(draft_.sheet(), larger).sheet);
      } else {
        size_note_ = result.moved.empty() ? "" : "This has moved " + result.moved + " inside.";
        draft_.set_map(result.sheet);
      }
    });
  }

  // Each change of a field replaces the one before it. So a field is one step of undo, and typing
  // a width of 30 does not cut the cave down to 3 on the way.
  void enter(std::string_view key, const std::string& value, const std::function<void()>& change) {
    goal_search_.reset();
    if (last_.made_step && last_.key == key && last_.revision == draft_.revision()) {
      draft_.undo();
    }
    const Draft::Version before = draft_.version();
    change();
    last_ = {std::string(key), value, draft_.revision(), draft_.version() != before};
    edit_.keep();
  }

  // For when the fields are about to show other values than were entered.
  void start_afresh() {
    last_ = {};
    goal_search_.reset();
    held_size_.reset();
    size_note_.clear();
  }

  void take_suggestion() {
    const editor::Finding finding = edit_.settled_finding();
    if (!finding.suggestion) {
      requests_.tell("There is nothing to suggest",
                     "No quota and clock are known to work. " + finding.reason);
      return;
    }
    const auto set = [&](std::string_view key, int number) {
      enter(key, "", [&] { draft_.set_field(key, std::to_string(number)); });
      return last_.made_step;
    };
    // The figures are known to work only at the level in view.
    const bool was_alone = draft_.edits_one_level();
    draft_.edit_one_level(was_alone || draft_.levels_differ());
    const bool quota_changed = set(format::keys::quota, finding.suggestion->quota);
    if (set(format::keys::seconds, finding.suggestion->seconds) && quota_changed) {
      draft_.join_last_changes();
    }
    draft_.edit_one_level(was_alone);
    last_ = {};
  }

  void look_for_goals() {
    const editor::Finding& finding = edit_.settled_finding();
    if (finding.verdict == editor::Verdict::proven) {
      goal_search_.emplace(finding.cave, finding.moves);
    } else {
      requests_.tell("There is nothing to suggest",
                     "Goals are suggested only for a proven cave. " + finding.reason);
    }
  }

  void finish() {
    while (work()) {
    }
    if (!held_size_) {
      requests_.add(of_set_ ? Navigation::close_screen : Navigation::close_all_screens);
      return;
    }
    const editor::Resized result = editor::resized(draft_.sheet(), *held_size_);
    requests_.open(
        ask(requests_,
            {.name = "editor-shrink",
             .title = "Make the cave smaller?",
             .text = "At " + format::dimensions_of(*held_size_) + " it loses " + result.lost + "." +
                     (result.moved.empty() ? "" : " It keeps " + result.moved + ", further in."),
             .refusal = "Keep its size",
             .consent_id = "shrink",
             .consent = "Cut them off"},
            [this, sheet = result.sheet] {
              draft_.set_map(sheet);
              requests_.add(Navigation::close_all_screens);
            }));
    start_afresh();
  }

  ScreenPointer ask_to_leave_classic() {
    return ask(requests_,
               {.name = "editor-rules",
                .title = "Leave the classic rules?",
                .text = "Rockfall and Dash have fewer elements, and one level. Each cell becomes "
                        "the nearest that they have, or dirt, and only level " +
                        std::to_string(draft_.level()) + " is kept. Undo brings the rest back.",
                .refusal = "Stay classic",
                .consent_id = "leave",
                .consent = "Choose other rules"},
               [this] { guards_rules_ = false; });
  }

  const Preferences& preferences_;
  Thumbnails& thumbnails_;
  Requests& requests_;
  Edit& edit_;
  Draft& draft_ = edit_.draft();
  bool of_set_;
  std::optional<std::uint64_t> revision_;  // Of the draft, when its fields were read.
  std::vector<Field> fields_;
  std::string only_this_level_;  // The note on a suggestion, where the levels differ.
  int group_ = 0;
  LastEntry last_;
  std::optional<Size> held_size_;
  std::string size_note_;
  std::optional<editor::GoalSearch> goal_search_;
  // Until the author agrees, the form asks before a change that loses something.
  bool guards_levels_ = true;
  bool guards_rules_ = draft_.needs_classic_rules();
};

}  // namespace

ScreenPointer cave_form(ScreenContext& context, Edit& edit, bool of_set) {
  return std::make_unique<CaveForm>(context, edit, of_set);
}

}  // namespace rockfall::app::screens
