// A draft's settings as the fields of a form.
#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "cave/limits.hpp"
#include "editor/file.hpp"
#include "editor/following_quota.hpp"
#include "editor/replays.hpp"
#include "editor/resizing.hpp"
#include "editor/tree.hpp"
#include "format/cave_keys.hpp"
#include "format/set_info.hpp"
#include "format/text.hpp"

namespace rockfall::editor {
namespace {

namespace keys = format::keys;

constexpr std::string_view set_prefix = "Set.";

Field story_field(const FieldName& name, std::string_view story) {
  constexpr int longest_story = 2'000;
  Field field = text_field(name, story, longest_story);
  field.kind = Field::Kind::lines;
  return field;
}

Field rules_field(Ruleset ruleset) {
  return {
      .key = std::string(keys::rules),
      .label = "Rules",
      .help = "Falling diamonds crush in Rockfall, not in Dash. Classic has more elements.",
      .kind = Field::Kind::choice,
      // The options are in the order of `Ruleset`.
      .options = {label_of(Ruleset::rockfall), label_of(Ruleset::dash), label_of(Ruleset::classic)},
      .value = std::string(label_of(ruleset))};
}

Field side_field(const FieldName& name, int cells) {
  constexpr int shortest_side = 3;
  return number_field(name, cells, shortest_side, limits::cave_side);
}

std::vector<Field> goal_fields(Goals goals, int quota, const Sheet& sheet) {
  constexpr int longest_goal = 999;
  std::vector fields{number_field({keys::goal_diamonds, "Diamond goal",
                                   "A win with this many diamonds earns a mark. 0 is no goal."},
                                  goals.diamonds, 0, sheet.size().area()),
                     number_field({keys::goal_seconds, "Time goal",
                                   "A win within this many seconds earns a mark. 0 is no goal."},
                                  goals.seconds, 0, longest_goal)};
  if (goals.diamonds > 0 && goals.diamonds <= quota) {
    fields.front().help = "Every win meets this goal. Set a lower quota to make it a challenge.";
  } else if (goals.diamonds > diamonds_on(sheet)) {
    fields.front().help =
        "The cave starts with only " + format::counted(diamonds_on(sheet), "diamond") + ".";
  }
  return fields;
}

std::vector<Field> fields_of_set(const format::SetInfo& set) {
  return {text_field({"Set.Name", "Set's name", "What the whole file is called."}, set.name),
          text_field({"Set.Author", "Set's author", "Who made the set."}, set.author),
          story_field({"Set.Story", "Set's story", "Shown with the set."}, set.story)};
}

// A goal of 0 has no line.
void put_goal(Section& cave, std::string_view key, std::string_view number) {
  if (number == "0") {
    remove_lines(cave, key);
  } else {
    put(cave, key, number);
  }
}

// The value as the field can hold it, or nothing if it is not a value of that field at all.
std::optional<std::string> fitted(const Field& field, std::string_view value) {
  if (field.kind == Field::Kind::text || field.kind == Field::Kind::lines) {
    return std::string(value);
  }
  if (field.kind == Field::Kind::number || field.kind == Field::Kind::colour) {
    const std::optional<std::int64_t> number = format::read_integer(format::trimmed(value));
    if (!number) {
      return std::nullopt;
    }
    return std::to_string(std::clamp<std::int64_t>(*number, field.least, field.most));
  }
  const bool allowed = field.kind == Field::Kind::toggle
                           ? value == "true" || value == "false"
                           : std::ranges::count(field.options, value) > 0;
  return allowed ? std::optional(std::string(value)) : std::nullopt;
}

}  // namespace

std::vector<Field> Draft::fields() const {
  const format::CaveInfo info = format::read_cave_info(entry());
  const Size size = sheet_.size();
  std::vector<Field> settings = kind().fields(entry(), level_, size);
  const auto advanced =
      std::ranges::find_if(settings, [](const Field& field) { return field.group != cave_group; });
  if (const auto quota = std::ranges::find(settings, keys::quota, &Field::key);
      quota != settings.end() && following_levels(*entry().section)[level_ - 1]) {
    quota->help = "Diamonds that open the exit. It is all of them, until you set it.";
  }

  std::vector<Field> form{text_field({keys::name, "Name", "What the cave is called."}, info.name),
                          text_field({"Author", "Author", "Who made it."}, info.author)};
  if (size.area() > 0) {
    form.push_back(rules_field(ruleset()));
    form.insert(form.end(), settings.begin(), advanced);
    form.push_back(side_field({"Width", "Width", "Cells across."}, size.width));
    form.push_back(side_field({"Height", "Height", "Cells down."}, size.height));
  }
  form.push_back(story_field({"Story", "Story", "Told before play."}, info.story));
  if (size.area() > 0) {
    std::ranges::move(goal_fields(info.goals, blank_view_.status.quota, sheet_),
                      std::back_inserter(form));
  }
  form.insert(form.end(), advanced, settings.end());
  std::vector<Field> of_set = fields_of_set(format::read_set_info(file_->root));
  if (kind().facts().has_levels) {
    of_set.push_back(number_field({"Set.Levels", "Levels",
                                   "A classic cave may have up to five, which can differ. A player "
                                   "goes through the set once for each."},
                                  level_count(), 1, classic::levels));
  }
  for (Field& field : of_set) {
    form.emplace_back(std::move(field)).group = set_group;
  }
  return form;
}

void Draft::set_field(std::string_view key, std::string_view value) {
  std::vector<Field> all = fields();
  const auto field = std::ranges::find(all, key, &Field::key);
  const std::optional<std::string> wanted =
      field == all.end() ? std::nullopt : fitted(*field, value);
  if (!wanted) {
    return;
  }
  const bool fixes_quota = key == keys::quota && following_levels(*entry().section)[level_ - 1];
  if (*wanted == field->value && !fixes_quota) {
    return;
  }
  field->value = *wanted;
  const auto number = static_cast<int>(format::read_integer(*wanted).value_or(0));
  if (key == keys::rules) {
    set_ruleset(
        static_cast<Ruleset>(std::ranges::find(field->options, value) - field->options.begin()));
  } else if (key == "Width" || key == "Height") {
    Size size = sheet_.size();
    (key == "Width" ? size.width : size.height) = number;
    set_map(resized(sheet_, size).sheet);
  } else if (field->group == set_group || key == keys::name || key == "Author" || key == "Story") {
    set_description(*field);
  } else {
    set_setting(*field);
  }
}

// Such a field changes nothing in how the cave plays.
void Draft::set_description(const Field& field) {
  const std::string_view key = field.key;
  Section root = tree();
  const std::string text =
      field.kind == Field::Kind::lines ? format::story_line(field.value) : field.value;
  const bool sets_levels = key == "Set.Levels";
  if (key.starts_with(set_prefix)) {
    // A file may have several [game] sections, each with its own levels.
    Section* own_game = sets_levels ? find_cave(root, current_).within("game") : nullptr;
    put(own_game != nullptr ? *own_game : first_game(root), key.substr(set_prefix.size()), text);
  } else {
    put(find_cave(root, current_).cave(), key, text);
  }
  commit(root, current_);
  if (sets_levels) {
    set_level(std::min(level_, level_count()));
  }
}

void Draft::set_setting(const Field& field) {
  Section root = tree();
  Section& section = find_cave(root, current_).cave();
  if (field.key == keys::goal_diamonds || field.key == keys::goal_seconds) {
    put_goal(section, field.key, field.value);
    commit(root, current_);
    return;
  }
  if (field.key == keys::quota) {
    set_following_levels(
        section, edits_one_level() ? following_levels(section).reset(level_ - 1) : Levels());
  }
  kind().put_field(section, entry(), {level_, edits_one_level()}, field);
  commit_play(root);
}

void Draft::set_goals(const ProvenGoals& goals) {
  Section root = tree();
  Section& section = find_cave(root, current_).cave();
  put_goal(section, keys::goal_diamonds, std::to_string(goals.goals.diamonds));
  put_goal(section, keys::goal_seconds, std::to_string(goals.goals.seconds));
  add_proof(section, entry(), level_, goals.richest, "Meets the diamond goal", goals.seed);
  add_proof(section, entry(), level_, goals.quickest, "Meets the time goal", goals.seed);
  commit(root, current_);
}

}  // namespace rockfall::editor
