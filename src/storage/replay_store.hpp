// The last attempt and the best win at each cave, kept as documents within a cap.
#pragma once

#include "play/tally.hpp"
#include "storage/documents.hpp"

namespace rockfall::app {

inline constexpr std::size_t most_replay_bytes = 500'000;
inline constexpr std::size_t most_replays = 200;
inline constexpr std::size_t largest_replay_bytes = most_replay_bytes / 4;

enum class Take : std::uint8_t { best, last };

struct KeptReplay {
  play::Recording recording;
  play::Tally tally;  // As noted when it was kept, for lists and for ranking. It has no time.
};

class ReplayStore {
 public:
  explicit ReplayStore(Documents& documents) : documents_(documents) {}

  // The run's present attempt becomes the last at its cave, and the best if it is a better win.
  // `cave_file` is as `play::Recording::file` has it.
  void keep(const play::Run& run, std::string cave_file = {});
  // Each as `play::identity_of` gives it, the most recently played first.
  [[nodiscard]] std::vector<std::string> caves() const;
  std::optional<KeptReplay> find(std::string_view cave, Take take);

 private:
  [[nodiscard]] std::vector<std::string> names_of(std::string_view cave, Take take) const;
  void remove(std::string_view cave);
  // False if storage refused it.
  bool replace(std::string_view cave, Take take, const std::string& text);
  void make_room();

  Documents& documents_;
};

}  // namespace rockfall::app
