// Keeps the document of the run that is being played up to date.
#pragma once

#include <string>

#include "storage/kept_runs.hpp"

namespace rockfall::app {

class RunKeeper {
 public:
  // `kept` is the run that was resumed, or else holds only the link of a new one.
  RunKeeper(Documents& documents, KeptRun kept) : documents_(documents), kept_(std::move(kept)) {}

  // These two store the run if it has begun and has changed. With no bookmark it is not kept.
  void keep(const play::Run& run, std::string bookmark, Flush flush);
  // The player goes on to something else, so the run will not resume by itself.
  void leave(const play::Run& run, std::string bookmark);
  // The run is finished.
  void forget();

 private:
  void store_as_newest(const std::string& text, Flush flush);

  Documents& documents_;
  KeptRun kept_;       // Its document is empty until it is stored, and its text is as stored.
  bool ours_ = false;  // Otherwise another tab may still be writing to the document.
};

}  // namespace rockfall::app
