#include "editor/finished_file.hpp"

#include "editor/replays.hpp"
#include "format/any_cave.hpp"
#include "format/set_info.hpp"
#include "format/text.hpp"
#include "play/game.hpp"

namespace rockfall::editor {
namespace {

// Empty if a win meets each of the goals.
std::string_view unmet_goals(Goals goals, const ReplayReview& review) {
  const bool diamonds = review.most_diamonds < goals.diamonds;
  const bool time =
      goals.seconds > 0 && (!review.least_time ||
                            *review.least_time > milliseconds(std::int64_t{goals.seconds} * 1'000));
  if (diamonds) {
    return time ? "goals" : "diamond goal";
  }
  return time ? "time goal" : "";
}

// The first level at which a look at the cave's start shows that it is lost.
std::optional<int> plainly_lost_level(const format::CaveEntry& entry) {
  for (int level = 1; level <= format::levels_of(entry); ++level) {
    const Result<AnyCave> cave = format::read_any_cave(entry, level);
    if (cave && play::Game(*cave).quick_loss() != solver::Loss::none) {
      return level;
    }
  }
  return std::nullopt;
}

// The gravest thing that is known to be wrong with a cave, or nothing.
std::string fault_of(const Draft& draft, int cave, const Finding& finding, std::string_view unmet) {
  const std::string name = format::in_quotes(draft.name_of(cave));
  const bool has_levels = format::levels_of(draft.entry(cave)) > 1;
  if (std::string warning = warning_about(draft, cave, finding); !warning.empty()) {
    return warning;
  }
  if (const auto level = has_levels ? plainly_lost_level(draft.entry(cave)) : std::nullopt) {
    return name + " cannot be won at level " + std::to_string(*level) + ".";
  }
  const std::string where = has_levels ? " at level " + std::to_string(draft.level()) : "";
  return unmet.empty()
             ? ""
             : "No known win meets the " + std::string(unmet) + " of " + name + where + ".";
}

// `finding` is null for a cave that there was no time to search.
void finish_cave(const Draft& draft, int cave, const Finding* finding, Section& root,
                 FinishedFile& file) {
  const format::CaveEntry& entry = draft.entry(cave);
  if (finding == nullptr && !has_doubtful_replays(*entry.section)) {
    return;
  }
  Section& section = find_cave(root, cave).cave();
  if (finding != nullptr &&
      (finding->verdict == Verdict::proven || finding->verdict == Verdict::fast)) {
    add_proof(section, entry, draft.level(), finding->moves);
  }
  const Goals goals = format::read_cave_info(entry).goals;
  const bool is_reviewed = has_doubtful_replays(*entry.section) || goals != Goals{};
  const ReplayReview review =
      is_reviewed ? review_replays(section, entry, draft.level()) : ReplayReview{};
  file.spoilt += review.spoilt;
  if (finding != nullptr) {
    if (std::string fault = fault_of(draft, cave, *finding, unmet_goals(goals, review));
        !fault.empty()) {
      file.warnings.push_back(std::move(fault));
    }
  }
}

}  // namespace

std::string warning_about(const Draft& draft, int cave, const Finding& finding) {
  if (finding.verdict != Verdict::lost && finding.verdict != Verdict::unplayable) {
    return {};
  }
  return format::in_quotes(draft.name_of(cave)) +
         (finding.verdict == Verdict::lost ? " cannot be won. " : " cannot be played. ") +
         finding.reason;
}

FinishedFile finished_file(const Draft& draft, SetJudge& judge) {
  // The author waits for these searches.
  constexpr play::Effort effort_for_file = 300'000;
  FinishedFile file;
  Section root = draft.tree();
  play::Effort spent = 0;
  for (int cave = 0; cave < draft.cave_count(); ++cave) {
    if (spent < effort_for_file || cave == draft.current()) {
      spent += judge.hurry(draft, cave);
    }
    finish_cave(draft, cave, judge.find(draft, cave), root, file);
  }
  file.text = format::with_line_ends(format::write_tree(root), draft.line_end());
  return file;
}

}  // namespace rockfall::editor
