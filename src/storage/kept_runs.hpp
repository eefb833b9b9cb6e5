// The unfinished runs in storage. Each is a document, so that no run, link or tab replaces another.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "play/run.hpp"
#include "storage/documents.hpp"

namespace rockfall::app {

// A name is this prefix, a turn that puts the runs in order, and a checksum that tells apart the
// runs of two tabs or machines that have the same turn.
inline constexpr std::string_view run_prefix = "run-";
// Starting one more run than this forgets the one that would be missed least.
inline constexpr std::size_t most_unfinished_runs = 20;

// How much would be lost with a run.
enum class Stake : std::uint8_t { nothing, some_diamonds, a_cave_won };

struct KeptRun {
  std::string document;
  std::string text;
  Day day = first_day;   // On which it was last put down.
  std::string bookmark;  // Of its course.
  std::string summary;   // Such as "Dash 3: 120 points, 2 lives".
  std::string link;      // A checksum of the link that started it, or empty.
  bool left = false;     // The player went on to something else, and did not just close the game.
  // Copies of one run that were played on in two tabs have the same family. The one with the
  // greater reach, which is its cave, score and step, is the further.
  std::string family;
  std::array<int, 3> reach{};
  Stake stake = Stake::a_cave_won;

  // The last life is lost. The run is kept only since that life can still be rewound.
  [[nodiscard]] bool over() const;
};

// The newest first, but for copies of one run, of which the furthest is first.
std::vector<KeptRun> unfinished_runs(Documents& documents);
// One that cannot be read is set aside.
Result<play::Run> open_kept_run(Documents& documents, const KeptRun& kept);
// The document's text. Of `kept` it takes the bookmark, the link, the family and `left`.
std::string text_of_run(const KeptRun& kept, const play::Run& run);
// Of runs in the order of `unfinished_runs`: the one with the least at stake, then one that
// repeats another, and then the oldest.
const KeptRun& least_missed(const std::vector<KeptRun>& runs);

// Such as "2 lives".
std::string lives_in_words(int lives);

}  // namespace rockfall::app
