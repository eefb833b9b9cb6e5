#include "storage/marks.hpp"

#include "cave/limits.hpp"
#include "format/text.hpp"
#include "generator/daily.hpp"

namespace rockfall::app {
namespace {

std::string prefix_of(Mode mode) {
  return std::string(name_of(mode)) + "-";
}

// Such as "dash-3", or a daily cave's date.
std::string key_in_book(CaveId id) {
  return id.day != 0 ? name_of_day(id.day) : prefix_of(id.mode) + std::to_string(id.number);
}

bool is_judged(const format::Save& save, CaveId id) {
  return save.generated.of(key_in_book(id)).cleared;
}

}  // namespace

format::Marks marks_for(const play::Tally& tally, Goals goals) {
  const bool won = tally.outcome == Outcome::won;
  if (!won || tally.assisted) {
    return {.cleared = won};
  }
  if (goals.par > 0) {
    return {.cleared = true, .time = tally.moves && *tally.moves <= goals.par};
  }
  return {.cleared = true,
          .diamonds = goals.diamonds > 0 && tally.diamonds >= goals.diamonds,
          .time = goals.seconds > 0 && tally.time <= duration_of(goals.seconds * steps_per_second)};
}

format::Marks marks_held(const format::Save& save, CaveId id) {
  format::Marks marks = save.generated.of(key_in_book(id));
  marks.cleared = marks.cleared || (id.day != 0 ? save.diary.on(id.day).won()
                                                : id.number < save.record(id.mode).reached);
  return marks;
}

std::optional<int> best_in(const format::Save& save, CaveId id) {
  if (id.day == 0) {
    return save.record(id.mode).best_time(id.number);
  }
  const format::DailyResult result = save.diary.on(id.day);
  return result.score > 0 ? std::optional(result.steps) : std::nullopt;
}

bool is_open(const format::Save& save, CaveId id) {
  int uncleared_before = 0;
  const int allowed = id.mode == Mode::puzzle ? caves_open_at_once : 1;
  for (CaveNumber cave = save.record(id.mode).reached;
       cave < id.number && uncleared_before < allowed; ++cave) {
    uncleared_before += marks_held(save, {id.mode, cave}).cleared ? 0 : 1;
  }
  return uncleared_before < allowed || marks_held(save, id).cleared;
}

MarkCount count_marks(const format::Save& save, Mode mode) {
  const CaveNumber reached = save.record(mode).reached;
  const std::string prefix = prefix_of(mode);
  MarkCount count{.cleared = reached - 1};
  for (const auto& [key, marks] : save.generated.entries()) {
    if (key.starts_with(prefix)) {
      count.cleared += format::read_integer(key.substr(prefix.size())) >= reached ? 1 : 0;
      count.diamonds += marks.diamonds ? 1 : 0;
      count.time += marks.time ? 1 : 0;
    }
  }
  return count;
}

void award(format::Save& save, CaveId id, format::Marks marks) {
  save.generated.add(key_in_book(id), marks);
  CaveNumber& reached = save.record(id.mode).reached;
  while (reached < limits::cave_number && is_judged(save, {id.mode, reached})) {
    ++reached;
  }
}

std::optional<CaveId> cave_owed_marks(const format::Save& save) {
  for (const Mode mode : all_modes) {
    for (const format::BestTime& best : save.record(mode).best_times) {
      if (!is_judged(save, {mode, best.cave})) {
        return CaveId{mode, best.cave};
      }
    }
  }
  for (const format::DailyResult& result : save.diary.results()) {
    if (result.score > 0 && !is_judged(save, generator::daily_cave(result.day))) {
      return generator::daily_cave(result.day);
    }
  }
  return std::nullopt;
}

void award_for_best(format::Save& save, CaveId id, Goals goals) {
  if (const std::optional<int> best = best_in(save, id)) {
    const int allowed = goals.par > 0 ? goals.par : goals.seconds * steps_per_second;
    award(save, id, {.cleared = true, .time = *best <= allowed});
  }
}

}  // namespace rockfall::app
