#include "format/save.hpp"

#include <algorithm>
#include <utility>

#include "cave/limits.hpp"
#include "format/bdcff.hpp"
#include "format/document.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

// Of the tidy text, so that changed line ends are not taken for damage.
std::string tidy_checksum(const Section& contents) {
  return checksum_of(write_tree(contents));
}

std::string_view key_of_bests(Mode mode) {
  return mode == Mode::puzzle ? "BestMoves" : "BestSteps";
}

Record read_record(Mode mode, const Section& section) {
  Record record;
  record.best_score = section.integer_within("BestScore", 0, limits::score).value_or(0);
  record.reached = section.integer_within("Reached", 1, limits::cave_number).value_or(1);
  std::string_view times = section.value(key_of_bests(mode)).value_or("");
  while (!times.empty()) {
    const auto cave = read_integer(take_word(times)).value_or(0);
    const auto steps = read_integer(take_word(times)).value_or(0);
    if (cave >= 1 && cave <= limits::cave_number && steps >= 1 && steps <= limits::replay_steps) {
      record.add_time({static_cast<CaveNumber>(cave), static_cast<Steps>(steps)});
    }
  }
  return record;
}

Section section_of(Mode mode, const Record& record) {
  Section section(name_of(mode));
  section.add("BestScore", record.best_score);
  section.add("Reached", record.reached);
  std::string times;
  for (const BestTime& time : record.best_times) {
    times += std::to_string(time.cave) + " " + std::to_string(time.steps) + "  ";
  }
  section.add(key_of_bests(mode), times);
  return section;
}

Save read_contents(const Section& contents) {
  Save save;
  save.accepted_help = contents.flag("AcceptedHelp");
  save.told_of_erasing = contents.flag("ToldOfErasing");
  save.lessons_passed =
      contents.integer_within("LessonsPassed", 0, limits::cave_number).value_or(0);
  save.lessons_won =
      static_cast<std::uint32_t>(contents.integer_within("LessonsWon", 0, INT32_MAX).value_or(0));
  save.campaign = MarkBook::read(contents.value("Campaign").value_or(""));
  save.generated = MarkBook::read(contents.value("Marks").value_or(""));
  for (std::string_view met = contents.value("Met").value_or(""); !met.empty();) {
    save.meet(take_word(met));
  }
  save.diary = Diary::read(contents.value("Daily").value_or(""));
  if (const Section* settings = contents.section("settings")) {
    save.settings = read_settings(*settings);
  }
  for (const Mode mode : all_modes) {
    if (const Section* record = contents.section(name_of(mode))) {
      save.record(mode) = read_record(mode, *record);
    }
  }
  return save;
}

Section contents_of(const Save& save) {
  Section contents("save");
  contents.add_flag("AcceptedHelp", save.accepted_help);
  if (save.told_of_erasing) {
    contents.add_flag("ToldOfErasing", true);
  }
  contents.add("LessonsPassed", save.lessons_passed);
  if (save.lessons_won != 0) {
    contents.add("LessonsWon", static_cast<int>(save.lessons_won));
  }
  if (save.campaign != MarkBook()) {
    contents.add("Campaign", save.campaign.text());
  }
  if (save.generated != MarkBook()) {
    contents.add("Marks", save.generated.text());
  }
  std::string met;
  for (const std::string& element : save.met) {
    met += element + " ";
  }
  if (!met.empty()) {
    contents.add("Met", met);
  }
  contents.add("Daily", save.diary.text());
  contents.add(section_of(save.settings));
  for (const Mode mode : all_modes) {
    contents.add(section_of(mode, save.record(mode)));
  }
  return contents;
}

Section contents_in(std::string_view text) {
  return *read_tree(text)->section("save");
}

std::string text_of(Section contents) {
  Section root;
  root.add(save_key, save_version);
  root.add("Checksum", tidy_checksum(contents));
  root.add(std::move(contents));
  return write_tree(root);
}

enum class Missing : std::uint8_t { goes, stays };

// Does to `target` what turned `before` into `after`, key by key, and leaves the rest of it alone.
void carry_changes(Section& target, const Section& before, const Section& after,
                   Missing missing = Missing::goes) {
  for (const Line& line : after.lines) {
    if (!line.key().empty() && before.value(line.key()) != line.value()) {
      target.set(line.key(), line.value());
    }
  }
  std::erase_if(target.lines, [&](const Line& line) {
    return missing == Missing::goes && before.value(line.key()) && !after.value(line.key());
  });
  for (const Section& child : after.sections) {
    const auto own = std::ranges::find_if(target.sections, [&](const Section& candidate) {
      return candidate.is(child.name) && candidate.argument == child.argument;
    });
    if (own == target.sections.end()) {
      target.add(child);
    } else {
      const Section* earlier = before.section(child.name);
      carry_changes(*own, earlier != nullptr ? *earlier : Section(), child, missing);
    }
  }
}

}  // namespace

std::optional<Steps> Record::best_time(CaveNumber cave) const {
  const auto found = std::ranges::find(best_times, cave, &BestTime::cave);
  return found != best_times.end() ? std::optional(found->steps) : std::nullopt;
}

void Record::add_time(BestTime time) {
  const auto place = std::ranges::lower_bound(best_times, time.cave, {}, &BestTime::cave);
  if (place != best_times.end() && place->cave == time.cave) {
    place->steps = std::min(place->steps, time.steps);
  } else {
    best_times.insert(place, time);
  }
}

void Save::meet(std::string_view element) {
  const auto place = std::ranges::lower_bound(met, element);
  if (!element.empty() && (place == met.end() || *place != element)) {
    met.emplace(place, element);
  }
}

Result<Save> read_save(std::string_view text) {
  if (is_from_newer_version(text)) {
    return Error{"it is from a newer version of Rockfall"};
  }
  const auto root = read_tree(text);
  if (!root) {
    return Error{"it is damaged (" + root.error().message + ")", root.error().line};
  }
  const auto found_version = root->integer(save_key);
  if (!found_version || *found_version > save_version) {
    return Error{"it is damaged, or is not a Rockfall save"};
  }
  const Section* contents = root->section("save");
  if (contents == nullptr || root->value("Checksum") != tidy_checksum(*contents)) {
    return Error{"it is damaged (its checksum does not match)"};
  }
  return read_contents(*contents);
}

std::string write_save(const Save& save) {
  return text_of(contents_of(save));
}

std::string update_save(std::string_view stored, Save save, const Settings& before) {
  Section contents = contents_in(stored);
  Save base = read_contents(contents);
  merge_records(save, base);
  base.settings = before;
  carry_changes(contents, contents_of(base), contents_of(save));
  return text_of(std::move(contents));
}

std::string unite_saves(std::string_view own, std::string_view other) {
  const Section own_contents = contents_in(own);
  Section contents = contents_in(other);
  const Save theirs = read_contents(contents);
  carry_changes(contents, contents_of({}), own_contents, Missing::stays);
  Save united = read_contents(contents);
  merge_records(united, theirs);
  return update_save(text_of(std::move(contents)), united, united.settings);
}

void merge_records(Save& save, const Save& other) {
  save.accepted_help = save.accepted_help || other.accepted_help;
  save.told_of_erasing = save.told_of_erasing || other.told_of_erasing;
  save.lessons_passed = std::max(save.lessons_passed, other.lessons_passed);
  save.lessons_won |= other.lessons_won;
  save.campaign.merge(other.campaign);
  save.generated.merge(other.generated);
  for (const std::string& element : other.met) {
    save.meet(element);
  }
  save.diary.merge(other.diary);
  for (const Mode mode : all_modes) {
    Record& record = save.record(mode);
    record.best_score = std::max(record.best_score, other.record(mode).best_score);
    record.reached = std::max(record.reached, other.record(mode).reached);
    for (const BestTime& time : other.record(mode).best_times) {
      record.add_time(time);
    }
  }
}

}  // namespace rockfall::format
