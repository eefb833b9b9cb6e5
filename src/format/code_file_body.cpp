// The body of a code of version 2, which is a cave file.
#include <optional>
#include <utility>

#include "cave/limits.hpp"
#include "format/any_cave.hpp"
#include "format/code_body.hpp"
#include "format/document.hpp"
#include "format/set_info.hpp"
#include "format/text.hpp"
#include "format/text_model.hpp"

namespace rockfall::format {
namespace {

// All that such a code holds, not yet checked.
struct FileFields {
  std::uint32_t number = 0;  // That of a cave that is shared by itself, or 0 for a set.
  std::uint32_t level = 0;
  std::uint32_t seed = 0;
  std::string text;
};

// The size comes first, so that nothing past the limit is ever unpacked.
std::optional<Error> code_file_fields(RangeCoder& coder, FileFields& fields) {
  auto bytes = static_cast<std::uint32_t>(fields.text.size());
  coder.code_numbers({&fields.number, &fields.level, &fields.seed, &bytes});
  if (bytes > limits::unpacked_link_bytes) {
    return Error{"a link cannot hold a file of more than " +
                 with_commas(limits::unpacked_link_bytes / limits::megabyte) + " MB"};
  }
  fields.text.resize(bytes);
  code_file_text(coder, fields.text);
  return std::nullopt;
}

// A replay says for itself which level and seed it is of.
Result<Shared> lone_cave_in(const CaveEntry& entry, const FileFields& fields) {
  ReplayInfo start{.level = static_cast<int>(fields.level), .seed = fields.seed};
  Result<Moves> moves = Moves();
  if (const std::vector<const Section*> replays = replays_in(*entry.section); !replays.empty()) {
    start = read_replay_info(*replays.front());
    moves = read_replay(*replays.front());
  }
  Result<AnyCave> cave = read_any_cave(entry, start.level, start.seed);
  if (!cave || !moves) {
    return Error{"the cave in the link cannot be played: " +
                 (cave ? moves.error() : cave.error()).message};
  }
  return Shared{.cave = std::move(*cave),
                .moves = std::move(*moves),
                .number = static_cast<CaveNumber>(fields.number),
                .file = fields.text};
}

}  // namespace

Result<std::string> write_file_body(const Shared& shared) {
  FileFields fields{.text = as_written(shared.file)};
  if (!shared.whole_set) {
    fields.number = static_cast<std::uint32_t>(shared.number);
    fields.level = static_cast<std::uint32_t>(shared.cave.level());
    fields.seed = shared.cave.seed();
  }
  RangeCoder coder;
  if (std::optional<Error> error = code_file_fields(coder, fields)) {
    return std::move(*error);
  }
  return coder.finish();
}

Result<Shared> read_file_body(std::string_view digits) {
  RangeCoder coder(digits);
  FileFields fields;
  if (std::optional<Error> error = code_file_fields(coder, fields)) {
    return std::move(*error);
  }
  if (coder.overrun() || fields.number > limits::cave_number) {
    return nonsense();
  }
  const Result<Section> root = read_cave_file(fields.text);
  if (!root) {
    return Error{"the file in the link cannot be read: " + root.error().message};
  }
  if (fields.number == 0) {
    return Shared{.file = std::move(fields.text), .whole_set = true};
  }
  const std::vector<CaveEntry> caves = caves_in(*root);
  return caves.size() == 1 ? lone_cave_in(caves.front(), fields) : nonsense();
}

}  // namespace rockfall::format
