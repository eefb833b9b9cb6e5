#include "format/lone_cave.hpp"

#include "format/any_cave.hpp"
#include "format/cave_keys.hpp"
#include "format/inherited_settings.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

// A cave under our own rules inherits only a few lines.
Section wrapper_of_own(const CaveEntry& entry) {
  Section file("BDCFF");
  file.add("Version", "0.5");
  file.add(Section("game")).lines = entry.defaults.lines;
  return file;
}

}  // namespace

std::string file_of_one(const CaveEntry& entry, const SetInfo& set, bool is_only_cave) {
  const bool is_own = !is_classic(*entry.section);
  Section file = is_own ? wrapper_of_own(entry) : wrapper_for(*entry.inherited);
  Section& game = file.sections.back();
  if (!is_own && levels_of(entry) != classic::levels) {
    game.add("Levels", levels_of(entry));
  }
  if (!set.author.empty()) {
    game.add("Author", set.author);
  }
  if (is_only_cave && !set.story.empty()) {
    game.add("Story", story_line(set.story));
  }
  game.add(without_results(*entry.section));
  return write_tree(file);
}

std::string file_of_one(const Section& root, int index) {
  const std::vector<CaveEntry> caves = caves_in(root);
  return file_of_one(caves[index], read_set_info(root), caves.size() == 1);
}

CaveInfo read_lone_cave_info(std::string_view file) {
  const Result<Section> root = read_cave_file(file);
  if (!root) {
    return {};
  }
  CaveInfo info = read_cave_info(caves_in(*root).front());
  const SetInfo set = read_set_info(*root);
  if (info.author.empty()) {
    info.author = set.author;
  }
  if (info.story.empty()) {
    info.story = set.story;
  }
  return info;
}

Section about_beyond(const AnyCave& cave, std::string_view file) {
  Section about("about");
  if (file.empty()) {
    return about;
  }
  const CaveInfo whole = read_lone_cave_info(file);
  const CaveInfo bare = read_lone_cave_info(file_of(cave, std::nullopt));
  const auto add_if_lacking = [&about](std::string_view key, const auto& value, const auto& had) {
    if (value != had) {
      about.add(key, value);
    }
  };
  add_if_lacking("Author", whole.author, bare.author);
  add_if_lacking("Description", whole.description, bare.description);
  add_if_lacking("Story", story_line(whole.story), story_line(bare.story));
  add_if_lacking(keys::goal_diamonds, whole.goals.diamonds, bare.goals.diamonds);
  add_if_lacking(keys::goal_seconds, whole.goals.seconds, bare.goals.seconds);
  return about;
}

std::string file_with_about(const AnyCave& cave, const Section& about) {
  Result<Section> root = read_tree(file_of(cave, std::nullopt));
  if (!root) {
    return {};
  }
  Section& game = *find_game(*root);
  // A classic cave lacks only its set's lines, and would be another cave with them inside it.
  Section& holder = cave.own() != nullptr ? game.sections.back() : game;
  for (const Line& line : about.lines) {
    if (!line.key().empty()) {
      holder.set(line.key(), line.value());
    }
  }
  return write_tree(*root);
}

std::string with_replay(std::string file, const Section& replay) {
  // The text was written from a tree, so it has this tag in this form.
  return file.insert(file.rfind("[/cave]"), write_tree(replay));
}

}  // namespace rockfall::format
