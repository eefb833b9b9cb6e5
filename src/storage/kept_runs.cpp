#include "storage/kept_runs.hpp"

#include <algorithm>
#include <utility>

#include "cave/limits.hpp"
#include "format/bdcff.hpp"
#include "format/text.hpp"
#include "play/run_text.hpp"

namespace rockfall::app {
namespace {

std::string summary_of(const play::Run& run) {
  if (run.terms().undoes) {
    return run.attempt().cave().name() + ": move " + std::to_string(run.attempt().walks().size());
  }
  std::string summary = run.attempt().cave().name() + ": " + format::counted(run.score(), "point");
  if (const auto lives = run.lives()) {
    summary += ", " + lives_in_words(*lives);
  }
  return summary;
}

Stake stake_in(const play::Run& run) {
  // Points from earlier attempts stand for caves won, and a puzzle's moves took thought.
  if (run.standing().score > 0) {
    return Stake::a_cave_won;
  }
  const bool begun = run.score() > 0 || (run.terms().undoes && run.attempt().walks().size() > 1);
  return begun ? Stake::some_diamonds : Stake::nothing;
}

std::optional<KeptRun> read_kept_run(Documents& documents, const std::string& name) {
  KeptRun kept{name, documents.load(name).value_or(""), day_of_turn(name, run_prefix)};
  const auto root = format::read_tree(kept.text);
  if (!root || !root->value("Course")) {
    return std::nullopt;
  }
  kept.bookmark = root->value("Course").value_or("");
  kept.summary = root->value("Summary").value_or("");
  kept.link = root->value("Link").value_or("");
  kept.left = root->flag("Left");
  kept.family = root->value("Family").value_or(name);
  std::string_view reach = root->value("Reach").value_or("");
  for (int& part : kept.reach) {
    part = static_cast<int>(format::read_integer(format::take_word(reach)).value_or(0));
  }
  constexpr int greatest = static_cast<int>(Stake::a_cave_won);
  kept.stake = static_cast<Stake>(root->integer_within("Stake", 0, greatest).value_or(greatest));
  return kept;
}

}  // namespace

bool KeptRun::over() const {
  return summary.ends_with(", " + lives_in_words(0));
}

std::vector<KeptRun> unfinished_runs(Documents& documents) {
  std::vector<KeptRun> runs;
  for (auto names = documents.list(run_prefix); !names.empty(); names.pop_back()) {
    if (std::optional<KeptRun> kept = read_kept_run(documents, names.back())) {
      const auto is_behind = [&](const KeptRun& newer) {
        return newer.family == kept->family && newer.reach < kept->reach;
      };
      runs.insert(std::ranges::find_if(runs, is_behind), std::move(*kept));
    }
  }
  return runs;
}

Result<play::Run> open_kept_run(Documents& documents, const KeptRun& kept) {
  const auto root = format::read_tree(kept.text);
  const format::Section* section = root ? root->section("run") : nullptr;
  auto run = section != nullptr ? play::read_run(*section) : Error{"it is gone"};
  if (!run) {
    documents.set_aside(kept.document, run.error());
  }
  return run;
}

std::string text_of_run(const KeptRun& kept, const play::Run& run) {
  format::Section root;
  root.add("Course", kept.bookmark);
  root.add("Summary", summary_of(run));
  root.add("Link", kept.link);
  root.add_flag("Left", kept.left);
  root.add("Family", kept.family);
  root.add("Reach", std::to_string(run.number()) + " " + std::to_string(run.score()) + " " +
                        std::to_string(run.attempt().steps()));
  root.add("Stake", static_cast<int>(stake_in(run)));
  root.add(play::write_run(run));
  return format::write_tree(root);
}

const KeptRun& least_missed(const std::vector<KeptRun>& runs) {
  const auto worth = [&](const KeptRun& kept) {
    return std::pair(kept.stake, std::ranges::count(runs, kept.summary, &KeptRun::summary) == 1);
  };
  return *std::ranges::min_element(runs.rbegin(), runs.rend(), {}, worth);
}

std::string lives_in_words(int lives) {
  return format::with_commas(lives) + (lives == 1 ? " life" : " lives");
}

}  // namespace rockfall::app
