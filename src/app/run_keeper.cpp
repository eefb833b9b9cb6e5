#include "app/run_keeper.hpp"

#include <algorithm>
#include <utility>

#include "app/courses/bookmarks.hpp"
#include "app/session.hpp"
#include "format/text.hpp"
#include "play/run_text.hpp"

namespace rockfall::app {
namespace {

constexpr Duration keeping_gap = milliseconds(2000);

// A name is the prefix, a turn that puts the runs in order, and a checksum that tells apart the
// runs of two tabs or machines that have the same turn.
constexpr std::string_view prefix = "run-";
constexpr std::size_t turn_digits = 10;

std::string name_after(std::string_view newest, std::string_view text) {
  newest.remove_prefix(std::min(newest.size(), prefix.size()));
  std::string turn =
      std::to_string(format::read_integer(newest.substr(0, turn_digits)).value_or(0) + 1);
  turn.insert(0, turn_digits - std::min(turn_digits, turn.size()), '0');
  return std::string(prefix) + turn + "-" + format::checksum_of(text);
}

bool has_begun(const play::Run& run) {
  return run.attempt().steps() > 0 || run.score() > 0 || run.lives() != run.terms().lives;
}

std::string summary_of(const play::Run& run) {
  if (run.terms().undoes) {
    return run.attempt().cave().name() + ": move " + std::to_string(run.attempt().walks().size());
  }
  std::string summary =
      run.attempt().cave().name() + ": " + format::with_commas(run.score()) + " points";
  if (const auto lives = run.lives()) {
    summary += ", " + std::to_string(*lives) + (lives == 1 ? " life" : " lives");
  }
  return summary;
}

}  // namespace

bool RunKeeper::arrive(std::string_view link) {
  const bool first = !link_;
  link_ = link;
  const std::vector<KeptRun> newest = unfinished(first ? 1 : 0);
  if (newest.empty() || newest.front().left || (!link.empty() && link != newest.front().link)) {
    return false;
  }
  resume(newest.front());
  return true;
}

std::vector<KeptRun> RunKeeper::unfinished(std::size_t most) {
  Documents& documents = session_.saves().documents();
  std::vector<KeptRun> runs;
  for (auto names = documents.list(prefix); !names.empty() && runs.size() < most;
       names.pop_back()) {
    const auto root = format::read_tree(documents.load(names.back()).value_or(""));
    if (root && names.back() != document_ &&
        course_at(session_, root->value("Course").value_or(""))) {
      runs.push_back({names.back(), std::string(root->value("Summary").value_or("")),
                      std::string(root->value("Link").value_or("")), root->integer("Left") == 1});
    }
  }
  return runs;
}

void RunKeeper::resume(const KeptRun& kept) {
  Documents& documents = session_.saves().documents();
  std::string text = documents.load(kept.document).value_or("");
  const auto root = format::read_tree(text);
  const format::Section* section = root ? root->section("run") : nullptr;
  auto course = root ? course_at(session_, root->value("Course").value_or("")) : nullptr;
  auto run = section != nullptr && course ? play::read_run(*section) : Error{"it is gone"};
  if (!run) {
    documents.set_aside(kept.document, run.error());
    session_.tell("That run cannot be continued", run.error().message);
    return;
  }
  session_.start(std::move(course), std::move(*run));
  document_ = kept.document;
  text_ = std::move(text);
  session_.pause();
}

void RunKeeper::keep_now_and_then(Duration elapsed) {
  since_kept_ += elapsed;
  if (since_kept_ >= keeping_gap) {
    keep(Haste::in_passing);
  }
}

void RunKeeper::leave() {
  store(Haste::none, true);
  document_.clear();
  text_.clear();
  ours_ = false;
}

void RunKeeper::store(Haste haste, bool left) {
  since_kept_ = {};
  std::string text = text_of_run(left);
  if (text.empty()) {
    drop_document();
  } else if (ours_ && haste == Haste::in_passing) {
    if (text != text_) {
      session_.saves().documents().store(document_, text, haste);
    }
  } else if (ours_ || text != text_) {
    store_as_newest(text, haste);
  }
  text_ = std::move(text);
  if (haste == Haste::none) {
    session_.saves().retry();
  }
}

std::string RunKeeper::text_of_run(bool left) const {
  Playing& playing = *session_.playing();
  const std::string bookmark = playing.course().bookmark();
  if (bookmark.empty() || playing.finished() || !has_begun(playing.run())) {
    return {};
  }
  format::Section root;
  root.add("Course", bookmark);
  root.add("Summary", summary_of(playing.run()));
  root.add("Link", link_.value_or(""));
  root.add("Left", left ? 1 : 0);
  root.add(play::write_run(playing.run()));
  return format::write_tree(root);
}

void RunKeeper::drop_document() {
  Documents& documents = session_.saves().documents();
  if (!document_.empty() && (ours_ || documents.load(document_) == text_)) {
    documents.remove(document_);
  }
  document_.clear();
  ours_ = false;
}

void RunKeeper::store_as_newest(const std::string& text, Haste haste) {
  Documents& documents = session_.saves().documents();
  const std::vector<std::string> names = documents.list(prefix);
  std::string name = name_after(names.empty() ? "" : names.back(), text);
  documents.store(name, text, haste);
  if (!documents.failure().empty() && !document_.empty()) {
    // With no room for both, the earlier text must stay until this one can take its place.
    documents.remove(name);
    documents.store(document_, text, haste);
    ours_ = true;
    return;
  }
  if (document_.empty() && names.size() >= most_unfinished_runs && documents.failure().empty()) {
    documents.remove(names.front());
  }
  drop_document();
  document_ = std::move(name);
  ours_ = true;
}

}  // namespace rockfall::app
