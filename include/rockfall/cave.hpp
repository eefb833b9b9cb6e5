// Caves: generating them, and reading and writing them as BDCFF text. Nothing here throws.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rockfall::api {

// The endless series of generated caves.
enum class Mode : std::uint8_t { dash, rockfall, puzzle };

// A playable cave. It never changes, is cheap to copy, and may be shared between threads.
class Cave {
 public:
  [[nodiscard]] std::string name() const;
  // The diamonds that open the exit. In a classic cave, 0 or less means all but so many of those
  // that it has when its clock starts; from then on `Status::quota` has the number.
  [[nodiscard]] int quota() const;
  // The clock at the start.
  [[nodiscard]] int seconds() const;
  // The rows from the top, in the symbols of a BDCFF map. A classic cave has further symbols,
  // such as `@` for its miner, which a file's map does not take. They are listed in
  // docs/reference/classic.md.
  [[nodiscard]] std::vector<std::string> map() const;

 private:
  friend struct CaveAccess;
  struct Data;
  explicit Cave(std::shared_ptr<const Data> data);
  std::shared_ptr<const Data> data_;
};

// The same cave on every platform, with its proof as its replay. Caves count from 1; there is none
// for a lower number.
std::optional<Cave> generate(Mode mode, std::int32_t number);

struct ReadError {
  int cave = 0;         // Its position in the file, from 1; 0 if the whole file is refused.
  int line = 0;         // From 1; 0 if no line is to blame.
  std::string message;  // What was found, and what would do. The wording may change.
};

struct CaveFile {
  std::vector<Cave> caves;  // Those that can be played, in the file's order.
  std::vector<ReadError> errors;
};

// Takes the bytes of a BDCFF file, or of a binary GDash set (*.gds). A broken cave gives an error,
// and the others still load.
CaveFile read_caves(std::string_view bytes);
// The same, with classic caves at this level (1 to 5) and seed instead of level 1 and seed 0.
CaveFile read_caves(std::string_view bytes, int level, std::uint32_t seed);

// A BDCFF file, in UTF-8. A cave that was read keeps its replays, comments and other keys.
// A classic one is written with all its levels, and without the level and seed that it was read at.
std::string write_caves(std::span<const Cave> caves);

}  // namespace rockfall::api
