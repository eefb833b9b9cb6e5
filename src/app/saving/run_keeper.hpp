// Keeps each unfinished run as a document of its own, so that no run, link or tab replaces another.
#pragma once

#include <string>
#include <vector>

#include "app/saving/documents.hpp"
#include "cave/time.hpp"

namespace rockfall::app {

class Session;

struct KeptRun {
  std::string document;
  std::string summary;  // Such as "Dash 3: 120 points, 2 lives".
  std::string link;     // A checksum of the link that started it, or empty.
  bool left = false;    // The player went on to something else, and did not just close the game.
};

class RunKeeper {
 public:
  explicit RunKeeper(Session& session) : session_(session) {}

  // If the game has only just been opened, with no link or with that of a run in the middle of
  // which it was closed, resumes that run and returns true.
  bool arrive(std::string_view link);
  // The present run was started by this link.
  void note_link(std::string_view link) { link_ = format::checksum_of(link); }
  // The newest first, without the one that is being played.
  std::vector<KeptRun> unfinished(std::size_t most);
  // Opens it paused.
  void resume(const KeptRun& kept);

  // These store the run that is being played, if it has changed.
  void keep(Flush flush) { store(flush, Player::stays); }
  void keep_now_and_then(Duration elapsed);
  void leave();

 private:
  enum class Player : std::uint8_t { stays, leaves };

  void store(Flush flush, Player player);
  [[nodiscard]] std::string text_of_run(Player player) const;
  void drop_document();
  void store_as_newest(const std::string& text, Flush flush);

  Session& session_;
  bool arrived_ = false;
  std::string link_;      // As in `KeptRun`.
  std::string document_;  // Of the present run; empty until it has been stored.
  std::string text_;      // As it was stored or loaded.
  bool ours_ = false;     // Otherwise another tab may still be writing to the document.
  Duration since_kept_;
};

// Starting one more run than this forgets the oldest.
inline constexpr std::size_t most_unfinished_runs = 20;

}  // namespace rockfall::app
