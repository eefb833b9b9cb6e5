#include "format/save.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "cave/hash.hpp"
#include "cave/limits.hpp"
#include "format/bdcff.hpp"

namespace rockfall::format {
namespace {

constexpr int version = 1;

// Of the tidy text, so that changed line ends are not taken for damage.
std::string checksum_of(const Section& contents) {
  Hash hash;
  hash.add_text(write_tree(contents));
  return hex_of(hash.value());
}

// A missing number keeps its default, so that a later version can add keys.
void read_number(const Section& section, std::string_view key, int& value, int least, int most) {
  value =
      static_cast<int>(std::clamp<std::int64_t>(section.integer(key).value_or(value), least, most));
}

Record read_record(const Section& section) {
  Record record;
  read_number(section, "BestScore", record.best_score, 0, std::numeric_limits<int>::max());
  read_number(section, "Reached", record.reached, 1, limits::cave_number);
  return record;
}

Section section_of(Mode mode, const Record& record) {
  Section section(name_of(mode));
  section.add("BestScore", record.best_score);
  section.add("Reached", record.reached);
  return section;
}

Save read_contents(const Section& contents) {
  Save save;
  save.accepted_help = contents.integer("AcceptedHelp") == 1;
  read_number(contents, "LessonsPassed", save.lessons_passed, 0, limits::cave_number);
  if (const Section* settings = contents.section("settings")) {
    save.settings = read_settings(*settings);
  }
  for (const Mode mode : all_modes) {
    if (const Section* record = contents.section(name_of(mode))) {
      save.record(mode) = read_record(*record);
    }
  }
  return save;
}

}  // namespace

Result<Save> read_save(std::string_view text) {
  const auto root = read_tree(text);
  if (!root) {
    return Error{"it is damaged (" + root.error().message + ")", root.error().line};
  }
  const auto found_version = root->integer("RockfallSave");
  if (!found_version) {
    return Error{"it is damaged, or is not a Rockfall save"};
  }
  if (*found_version > version) {
    return Error{"it is from a newer version of Rockfall"};
  }
  const Section* contents = root->section("save");
  if (contents == nullptr || root->value("Checksum") != checksum_of(*contents)) {
    return Error{"it is damaged (its checksum does not match)"};
  }
  return read_contents(*contents);
}

std::string write_save(const Save& save) {
  Section contents("save");
  contents.add("AcceptedHelp", save.accepted_help ? 1 : 0);
  contents.add("LessonsPassed", save.lessons_passed);
  contents.add(section_of(save.settings));
  for (const Mode mode : all_modes) {
    contents.add(section_of(mode, save.record(mode)));
  }
  Section root;
  root.add("RockfallSave", version);
  root.add("Checksum", checksum_of(contents));
  root.add(std::move(contents));
  return write_tree(root);
}

void merge_records(Save& save, const Save& other) {
  save.accepted_help = save.accepted_help || other.accepted_help;
  save.lessons_passed = std::max(save.lessons_passed, other.lessons_passed);
  for (const Mode mode : all_modes) {
    Record& record = save.record(mode);
    record.best_score = std::max(record.best_score, other.record(mode).best_score);
    record.reached = std::max(record.reached, other.record(mode).reached);
  }
}

}  // namespace rockfall::format
