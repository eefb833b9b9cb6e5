// A draft's settings as the fields of a form.
#include <algorithm>
#include <optional>
#include <utility>

#include "cave/limits.hpp"
#include "editor/classic_form.hpp"
#include "editor/file.hpp"
#include "editor/maps.hpp"
#include "editor/tools.hpp"
#include "format/cave_keys.hpp"
#include "format/classic/parts.hpp"
#include "format/encoding.hpp"
#include "format/set_info.hpp"
#include "format/text.hpp"

namespace rockfall::editor {
namespace {

namespace keys = format::keys;

constexpr std::string_view cave_group = "Cave";
constexpr std::string_view set_prefix = "Set.";
constexpr int longest_name = 80;
constexpr int longest_story = 2'000;
constexpr int shortest_side = 3;

class Form {
 public:
  void text(std::string_view key, std::string_view label, std::string_view help,
            std::string_view value, int most = longest_name) {
    most = std::max(most, static_cast<int>(value.size()));
    add({std::string(key), label, help, Field::Kind::text, 0, most, {}, std::string(value)});
  }

  void number(std::string_view key, std::string_view label, std::string_view help, int value,
              int least, int most) {
    add({std::string(key),
         label,
         help,
         Field::Kind::number,
         std::min(least, value),
         std::max(most, value),
         {},
         std::to_string(value)});
  }

  void add(Field field) { fields.emplace_back(std::move(field)).group = group; }

  std::vector<Field> fields;
  std::string_view group = cave_group;
};

// A line break is written as in files, so that the value stays on one line.
std::string as_story(std::string_view text) {
  std::string story;
  for (const char letter : text) {
    story += letter == '\n' ? "\\n" : std::string(1, letter);
  }
  return story;
}

std::string window_of(const classic::Cave& cave) {
  const std::optional<Area>& window = cave.looks.window;
  return window ? words_for(window->low) + " " + words_for(window->high) : "";
}

// It is the rest of the line that gives the size. Anything but four numbers shows the whole cave.
void put_window(Section& cave, Size size, std::string_view typed) {
  Area window;
  format::Parts parts(typed);
  parts.number(window.low.x).number(window.low.y).number(window.high.x).number(window.high.y);
  const std::string rest = parts.well_formed() ? window_of({.looks = {.window = window}}) : "";
  put(cave, keys::size, words_for({size.width, size.height}) + " " + rest);
}

void add_own_numbers(Form& form, const format::CaveEntry& entry, int cells) {
  constexpr int longest_clock = 999;
  constexpr int shortest_tick = 20;
  constexpr int longest_tick = 999;
  const auto value = [&](std::string_view key) { return own_number(entry, key); };
  form.number(keys::quota, "Quota", "Diamonds that open the exit.", value(keys::quota), 0, cells);
  form.number(keys::seconds, "Clock", "Seconds to reach the exit.", value(keys::seconds), 1,
              longest_clock);
  form.number(keys::tick_ms, "Speed", "Milliseconds for a rock to fall a cell: less is faster.",
              value(keys::tick_ms), shortest_tick, longest_tick);
}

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
  constexpr std::string_view story_help = "Told before play. \\n starts a new line.";
  const Section& section = *entry().section;
  const auto text_of = [&](std::string_view key) { return section.value(key).value_or(""); };
  const Result<AnyCave> read = cave(current_);
  const bool is_classic = ruleset() == Ruleset::classic;
  const std::vector<Field> settings =
      is_classic && read ? classic_fields(*read->classic()) : std::vector<Field>{};
  const auto advanced =
      std::ranges::find_if(settings, [](const Field& field) { return field.group != cave_group; });

  Form form;
  form.text(keys::name, "Name", "What the cave is called.", text_of(keys::name));
  form.text("Author", "Author", "Who made it.", text_of("Author"));
  if (const Size size = sheet_.size(); size.area() > 0) {
    form.add({.key = std::string(keys::rules),
              .label = "Rules",
              .help = "Falling diamonds crush in Rockfall, not in Dash. Classic has more elements.",
              .kind = Field::Kind::choice,
              .options = {label_of(Ruleset::rockfall), label_of(Ruleset::dash),
                          label_of(Ruleset::classic)},
              .value = std::string(label_of(ruleset()))});
    if (!is_classic) {
      add_own_numbers(form, entry(), size.area());
    }
    form.fields.insert(form.fields.end(), settings.begin(), advanced);
    form.number("Width", "Width", "Cells across.", size.width, shortest_side, limits::cave_side);
    form.number("Height", "Height", "Cells down.", size.height, shortest_side, limits::cave_side);
  }
  form.text("Story", "Story", story_help, text_of("Story"), longest_story);
  form.fields.insert(form.fields.end(), advanced, settings.end());
  if (!settings.empty()) {
    form.group = settings.back().group;
    form.text("Window", "Window", "The part shown in play: left, top, right and bottom.",
              window_of(*read->classic()));
    form.text("Colors", "Colours", "Of dirt, steel and brick, as in: Orange Gray1 #ffffff",
              text_of("Colors"));
  }

  const format::SetInfo set = format::read_set_info(file_->root);
  form.group = "Set";
  form.text("Set.Name", "Set's name", "What the whole file is called.", set.name);
  form.text("Set.Author", "Set's author", "Who made the set.", set.author);
  form.text("Set.Story", "Set's story", story_help, as_story(set.story), longest_story);
  return std::move(form.fields);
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
  } else if (key == "Window") {
    put_window(section, sheet_.size(), *wanted);
  } else if (field->kind == Field::Kind::text || ruleset() != Ruleset::classic) {
    put(section, key, *wanted);
  } else {
    put_classic_field(section, entry(), level_, *field);
  }
  commit(root, current_);
}

}  // namespace rockfall::editor
