// The commands of the `rockfall` program. Each is in the file of its name.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cave/geometry.hpp"
#include "cave/mode.hpp"

namespace rockfall::cli {

// The exit status. A lost replay or an unplayable cave is a verdict, so its command is `done`.
enum class Exit : std::uint8_t { done = 0, bad_input = 1, bad_usage = 2 };

inline constexpr int longest_film_side = 2048;
inline constexpr int longest_film_seconds = 300;

// What was typed, checked for range. Each command reads the part that it offers.
struct Arguments {
  bool json = false;
  std::string file;
  std::vector<std::string> paths;  // For `play`, which takes several.
  std::string output;
  std::string hints_file;
  std::optional<Mode> mode;
  CaveNumber cave = 1;
  int count = 1;
  std::optional<int> samples;
  std::optional<int> only_cave;
  std::optional<int> nodes;
  std::optional<int> jobs;
  std::optional<int> diamonds;
  bool quickest = false;
  bool from_replay = false;
  bool check_replays = false;
  std::optional<int> cell_pixels;
  std::optional<CaveNumber> colours_of;
  bool gif = false;
  std::optional<int> start_seconds;
  std::optional<int> length_seconds;
  std::optional<Size> screen;
  std::optional<int> level;
  std::optional<std::uint32_t> seed;
  std::string moves;
  std::optional<int> frames;
  std::optional<int> repeats;
};

Exit run_bench(const Arguments& arguments);
Exit run_play(const Arguments& arguments);
Exit run_generate(const Arguments& arguments);
Exit run_replay(const Arguments& arguments);
Exit run_solve(const Arguments& arguments);
Exit run_check(const Arguments& arguments);
Exit run_format(const Arguments& arguments);
Exit run_trace(const Arguments& arguments);
Exit run_render(const Arguments& arguments);

}  // namespace rockfall::cli
