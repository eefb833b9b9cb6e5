#include "format/lone_cave.hpp"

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
  Section& cave = game.add(Section("cave"));
  cave.lines = entry.section->lines;
  for (const Section& child : entry.section->sections) {
    if (!is_among(child.name, "replay demo highscore")) {
      cave.sections.push_back(child);
    }
  }
  return write_tree(file);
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

std::string with_replay(std::string file, const Section& replay) {
  // The text was written from a tree, so it has this tag in this form.
  return file.insert(file.rfind("[/cave]"), write_tree(replay));
}

}  // namespace rockfall::format
