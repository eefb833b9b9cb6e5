// A draft's settings as the fields of a form.
#include <algorithm>
#include <optional>
#include <utility>

#include "cave/limits.hpp"
#include "editor/file.hpp"
#include "editor/tools.hpp"
#include "editor/tree.hpp"
#include "format/cave_keys.hpp"
#include "format/encoding.hpp"
#include "format/set_info.hpp"
#include "format/text.hpp"

namespace rockfall::editor {
namespace {

namespace keys = format::keys;

constexpr std::string_view set_prefix = "Set.";
constexpr std::string_view story_help = "Told before play. \\n starts a new line.";
constexpr int longest_story = 2'000;

// A line break is written as in files, so that the value stays on one line.
std::string as_story(std::string_view text) {
  std::string story;
  for (const char letter : text) {
    story += letter == '\n' ? "\\n" : std::string(1, letter);
  }
  return story;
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

std::vector<Field> fields_of_set(const format::SetInfo& set) {
  return {text_field({"Set.Name", "Set's name", "What the whole file is called."}, set.name),
          text_field({"Set.Author", "Set's author", "Who made the set."}, set.author),
          text_field({"Set.Story", "Set's story", story_help}, as_story(set.story), longest_story)};
}

// The value as the field can hold it, or nothing if it is not a value of that field at all.
std::optional<std::string> fitted(const Field& field, std::string_view value) {
  if (field.kind == Field::Kind::text) {
    const std::string line =
        format::as_one_line(field.key.ends_with("Story") ? as_story(value) : std::string(value));
    return std::string(format::whole_characters(line, static_cast<std::size_t>(field.most)));
  }
  if (field.kind == Field::Kind::number) {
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
  const auto line_field = [&](const FieldName& name, int most) {
    return text_field(name, entry().section->value(name.key).value_or(""), most);
  };
  const Size size = sheet_.size();
  const std::vector<Field> settings = kind().fields(entry(), level_, size);
  const auto advanced =
      std::ranges::find_if(settings, [](const Field& field) { return field.group != cave_group; });

  std::vector<Field> form{
      line_field({keys::name, "Name", "What the cave is called."}, longest_name),
      line_field({"Author", "Author", "Who made it."}, longest_name)};
  if (size.area() > 0) {
    form.push_back(rules_field(ruleset()));
    form.insert(form.end(), settings.begin(), advanced);
    form.push_back(side_field({"Width", "Width", "Cells across."}, size.width));
    form.push_back(side_field({"Height", "Height", "Cells down."}, size.height));
  }
  form.push_back(line_field({"Story", "Story", story_help}, longest_story));
  form.insert(form.end(), advanced, settings.end());
  for (Field& field : fields_of_set(format::read_set_info(file_->root))) {
    form.emplace_back(std::move(field)).group = "Set";
  }
  return form;
}

void Draft::set_field(std::string_view key, std::string_view value) {
  std::vector<Field> all = fields();
  const auto field = std::ranges::find(all, key, &Field::key);
  const std::optional<std::string> wanted =
      field == all.end() ? std::nullopt : fitted(*field, value);
  if (!wanted || *wanted == field->value) {
    return;
  }
  field->value = *wanted;
  if (key == keys::rules) {
    set_ruleset(
        static_cast<Ruleset>(std::ranges::find(field->options, value) - field->options.begin()));
    return;
  }
  if (key == "Width" || key == "Height") {
    Size size = sheet_.size();
    (key == "Width" ? size.width : size.height) = static_cast<int>(*format::read_integer(*wanted));
    paint(resized(sheet_, size));
    return;
  }
  Section root = tree();
  Section& section = find_cave(root, current_).cave();
  if (key.starts_with(set_prefix)) {
    put(first_game(root), key.substr(set_prefix.size()), *wanted);
  } else if (key == keys::name || key == "Author" || key == "Story") {
    put(section, key, *wanted);
  } else {
    kind().put_field(section, entry(), level_, *field);
  }
  commit(root, current_);
}

}  // namespace rockfall::editor
