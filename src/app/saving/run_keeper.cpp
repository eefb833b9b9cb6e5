#include "app/saving/run_keeper.hpp"

#include <algorithm>
#include <utility>

#include "app/courses/kinds.hpp"
#include "app/session.hpp"
#include "format/text.hpp"
#include "play/run_text.hpp"

namespace rockfall::app {
namespace {

constexpr Duration keeping_gap = milliseconds(2000);

// A name is the prefix, a turn that puts the runs in order, and a checksum that tells apart the
// runs of two tabs or machines that have the same turn.
constexpr std::string_view run_prefix = "run-";

bool has_begun(const play::Run& run) {
  return run.attempt().steps() > 0 || run.score() > 0 || run.lives() != run.terms().lives;
}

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

}  // namespace

bool RunKeeper::arrive(std::string_view link) {
  if (arrived_) {
    return false;
  }
  const std::vector<KeptRun> newest = unfinished(1);
  const bool wanted = !newest.empty() && !newest.front().left &&
                      (link.empty() || format::checksum_of(link) == newest.front().link);
  if (wanted) {
    resume(newest.front());
  }
  arrived_ = true;
  return wanted;
}

std::vector<KeptRun> RunKeeper::unfinished(std::size_t most) {
  Documents& documents = session_.saves().documents();
  std::vector<KeptRun> runs;
  for (auto names = documents.list(run_prefix); !names.empty() && runs.size() < most;
       names.pop_back()) {
    const auto root = format::read_tree(documents.load(names.back()).value_or(""));
    if (root && names.back() != document_ &&
        course_at(session_, root->value("Course").value_or(""))) {
      runs.push_back({names.back(), std::string(root->value("Summary").value_or("")),
                      std::string(root->value("Link").value_or("")), root->flag("Left")});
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
  // One that is chosen later may not be the one that the address names.
  link_ = arrived_ ? "" : kept.link;
  document_ = kept.document;
  text_ = std::move(text);
  session_.pause();
}

void RunKeeper::keep_now_and_then(Duration elapsed) {
  since_kept_ += elapsed;
  if (since_kept_ >= keeping_gap) {
    keep(Flush::later);
  }
}

void RunKeeper::leave() {
  store(Flush::now, Player::leaves);
  link_.clear();
  document_.clear();
  text_.clear();
  ours_ = false;
}

void RunKeeper::store(Flush flush, Player player) {
  since_kept_ = {};
  std::string text = text_of_run(player);
  if (text.empty()) {
    drop_document();
  } else if (ours_ && flush == Flush::later) {
    if (text != text_) {
      session_.saves().documents().store(document_, text, flush);
    }
  } else if (ours_ || text != text_) {
    store_as_newest(text, flush);
  }
  text_ = std::move(text);
  if (flush == Flush::now) {
    session_.saves().retry();
  }
}

std::string RunKeeper::text_of_run(Player player) const {
  Playing& playing = *session_.playing();
  const std::string bookmark = playing.course().bookmark();
  if (bookmark.empty() || playing.finished() || !has_begun(playing.run())) {
    return {};
  }
  format::Section root;
  root.add("Course", bookmark);
  root.add("Summary", summary_of(playing.run()));
  root.add("Link", link_);
  root.add_flag("Left", player == Player::leaves);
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

void RunKeeper::store_as_newest(const std::string& text, Flush flush) {
  Documents& documents = session_.saves().documents();
  const std::vector<std::string> names = documents.list(run_prefix);
  if (link_.empty()) {
    session_.platform().forget_link();
  }
  std::string name = documents.next_turn(run_prefix) + "-" + format::checksum_of(text);
  const bool stored = documents.store(name, text, flush);
  if (!stored && !document_.empty()) {
    // With no room for both, the earlier text must stay until this one can take its place.
    documents.remove(name);
    documents.store(document_, text, flush);
    ours_ = true;
    return;
  }
  if (document_.empty() && names.size() >= most_unfinished_runs && stored) {
    documents.remove(names.front());
  }
  drop_document();
  document_ = std::move(name);
  ours_ = true;
}

}  // namespace rockfall::app
