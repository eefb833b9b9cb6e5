#include "activities/courses/courses.hpp"

#include <algorithm>
#include <utility>

#include "activities/courses/campaign_course.hpp"
#include "activities/courses/daily_course.hpp"
#include "activities/courses/lesson_course.hpp"
#include "activities/courses/mode_course.hpp"
#include "activities/courses/puzzle_course.hpp"
#include "activities/courses/race_course.hpp"
#include "activities/courses/set_course.hpp"
#include "cave/limits.hpp"
#include "format/link.hpp"
#include "format/text.hpp"
#include "generator/daily.hpp"

namespace rockfall::app {
namespace {

Result<Day> day_linked(std::string_view link, Day today) {
  const auto day = day_named(link.substr(daily_link_prefix.size()));
  if (!day) {
    return Error{"The link ends in " + format::in_quotes(link) +
                 ", but should end like #daily/2026-03-07."};
  }
  if (*day > today + most_days_ahead) {
    return Error{"Its cave is not open yet. It is for " + name_of_day(*day) + ", and today is " +
                 name_of_day(today) + "."};
  }
  return *day;
}

}  // namespace

CoursePointer Courses::from(CaveId first) const {
  if (first.mode == Mode::puzzle) {
    return std::make_unique<PuzzleCourse>(storage_.saves, supply_, first);
  }
  return std::make_unique<ModeCourse>(storage_.saves, supply_, first);
}

CoursePointer Courses::campaign(CaveNumber first) const {
  return std::make_unique<CampaignCourse>(storage_.saves, storage_.campaign, first);
}

CoursePointer Courses::daily(Day day) const {
  return std::make_unique<DailyCourse>(storage_.saves, supply_, day);
}

CoursePointer Courses::lessons(CaveNumber first, Mode mode) const {
  return std::make_unique<LessonCourse>(storage_.saves, first, mode);
}

CoursePointer Courses::race(play::Recording sent, play::Tally theirs, Day today) const {
  const std::optional<Day> day = day_of_daily(sent.cave, today, supply_);
  Moves proof =
      day ? supply_.take(generator::daily_cave(*day)).proof : supply_.proof_of_puzzle(sent.cave);
  return std::make_unique<RaceCourse>(std::move(sent), theirs, std::move(proof),
                                      day ? daily(*day) : nullptr);
}

CoursePointer Courses::of_set(SetPointer set, Place first) const {
  const std::string id = set->id();
  return std::make_unique<SetCourse>(storage_.library, id, first, std::move(set));
}

CoursePointer Courses::at(std::string_view bookmark) const {
  const std::string_view kind = format::take_word(bookmark);
  const std::string_view detail = format::take_word(bookmark);
  const std::optional<Mode> mode = mode_named(kind);
  if (mode == Mode::puzzle) {
    return from({*mode, 1});
  }
  if (mode) {
    // A run that does not say what it set out to beat gets the credit for a best that it holds.
    const auto best =
        std::clamp<std::int64_t>(format::read_integer(detail).value_or(0), 0, limits::score);
    return std::make_unique<ModeCourse>(storage_.saves, supply_, CaveId{*mode, 1},
                                        static_cast<int>(best));
  }
  const std::vector<CampaignCave>& caves = storage_.campaign.caves();
  if (const auto cave = std::ranges::find(caves, detail, &CampaignCave::key);
      kind == "campaign" && cave != caves.end()) {
    return campaign(cave->number);
  }
  if (const auto day = day_named(detail); kind == "daily" && day) {
    return daily(*day);
  }
  const std::int64_t level = format::read_integer(format::take_word(bookmark)).value_or(0);
  if (kind != "set" || level < 1 || level > classic::levels ||
      !storage_.library.may_have(std::string(detail))) {
    return nullptr;
  }
  return std::make_unique<SetCourse>(storage_.library, std::string(detail),
                                     Place{.level = static_cast<int>(level)}, nullptr);
}

std::string set_at(std::string_view bookmark) {
  return std::string(format::take_word(bookmark) == "set" ? format::take_word(bookmark) : "");
}

Result<CoursePointer> Courses::linked(std::string_view link, Day today) const {
  if (link.starts_with(daily_link_prefix)) {
    const Result<Day> day = day_linked(link, today);
    return day ? Result<CoursePointer>(daily(*day)) : day.error();
  }
  if (constexpr std::string_view prefix = "campaign/"; link.starts_with(prefix)) {
    const std::int64_t number = format::read_integer(link.substr(prefix.size())).value_or(0);
    if (number < 1 || number > storage_.campaign.size()) {
      return Error{"The link asks for cave " + format::in_quotes(link.substr(prefix.size())) +
                   ", but those of the campaign are numbered from 1 to " +
                   std::to_string(storage_.campaign.size()) + "."};
    }
    return campaign(static_cast<CaveNumber>(number));
  }
  const Result<CaveId> id = format::read_cave_link(link);
  return id ? Result<CoursePointer>(from(*id)) : id.error();
}

}  // namespace rockfall::app
