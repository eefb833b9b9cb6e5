#include "storage/run_keeper.hpp"

#include <utility>

#include "format/document.hpp"

namespace rockfall::app {
namespace {

bool has_begun(const play::Run& run) {
  return run.attempt().steps() > 0 || run.score() > 0 || run.lives() != run.terms().lives;
}

std::string_view position_in(std::string_view text) {
  return text.substr(std::min(text.find("[run]"), text.size()));
}

}  // namespace

void RunKeeper::keep(const play::Run& run, std::string bookmark, Flush flush) {
  if (bookmark.empty() || !has_begun(run)) {
    forget();
    return;
  }
  kept_.bookmark = std::move(bookmark);
  if (kept_.family.empty()) {
    kept_.family = documents_.next_turn(run_prefix) + "-" + format::checksum_of(kept_.bookmark);
  }
  std::string text = text_of_run(kept_, run);
  // If nothing was played here and the document is gone, another tab has taken the run further.
  if (!kept_.document.empty() && position_in(text) == position_in(kept_.text) &&
      documents_.list(kept_.document).empty()) {
    return;
  }
  if (ours_ && flush == Flush::later) {
    if (text != kept_.text) {
      documents_.store(kept_.document, text, flush);
    }
  } else if (ours_ || text != kept_.text) {
    store_as_newest(text, flush);
  }
  kept_.text = std::move(text);
}

void RunKeeper::leave(const play::Run& run, std::string bookmark) {
  kept_.left = true;
  keep(run, std::move(bookmark), Flush::now);
}

void RunKeeper::forget() {
  if (!kept_.document.empty() && (ours_ || documents_.load(kept_.document) == kept_.text)) {
    documents_.remove(kept_.document);
  }
  kept_.document.clear();
  kept_.text.clear();
  ours_ = false;
}

void RunKeeper::store_as_newest(const std::string& text, Flush flush) {
  const bool is_new = kept_.document.empty();
  const std::vector<KeptRun> others =
      is_new && documents_.list(run_prefix).size() >= most_unfinished_runs
          ? unfinished_runs(documents_)
          : std::vector<KeptRun>();
  std::string name = documents_.next_turn(run_prefix) + "-" + format::checksum_of(text);
  const bool stored = documents_.store(name, text, flush);
  if (!stored && !is_new) {
    // With no room for both, the earlier text must stay until this one can take its place.
    documents_.remove(name);
    documents_.store(kept_.document, text, flush);
    ours_ = true;
    return;
  }
  if (stored && others.size() >= most_unfinished_runs) {
    documents_.remove(least_missed(others).document);
  }
  if (name != kept_.document) {
    forget();
  }
  kept_.document = std::move(name);
  ours_ = true;
}

}  // namespace rockfall::app
