// A link is read whole, and as a bare body of each version, which gets past the checksum. What was
// read can be shared again.
#include "format/code_body.hpp"
#include "format/document.hpp"
#include "format/link.hpp"
#include "format/range_coder.hpp"
#include "fuzz.hpp"
#include "play/sharing.hpp"

namespace rockfall::fuzz {
namespace {

void share_again(const Result<format::Shared>& shared) {
  if (!shared) {
    return;
  }
  format::as_cave_file(*shared);
  if (const auto code = format::write_code(*shared)) {
    const auto again = format::read_code(*code);
    // Only a file that is as the game writes one need come back the same.
    if (shared->file.empty() || shared->file == format::as_written(shared->file)) {
      require(again && again->moves == shared->moves && again->file == shared->file);
    }
  }
  if (!shared->whole_set) {
    const play::Recording recording = play::recording_in(*shared);
    play_a_little(recording.cave, recording.moves);
    play::to_share(recording, std::nullopt);
  }
}

}  // namespace

void try_input(std::string_view bytes) {
  static_cast<void>(format::read_cave_link(bytes));
  share_again(format::read_code(bytes));

  constexpr std::size_t head = 15;  // The mark, version, length and checksum.
  const std::size_t start = bytes.find("RFcave");
  const std::string_view code = bytes.substr(start == std::string_view::npos ? 0 : start);
  std::string body(code.substr(std::min(head, code.size())));
  std::erase(body, '-');
  body.resize(std::min(body.size(), body.find_first_not_of(format::base62)));
  share_again(code.starts_with("RFcave2") ? format::read_file_body(body) : format::read_body(body));

  // A changed digit garbles all that follows it, so files also go in as they are.
  if (bytes.find("[cave]") != std::string_view::npos) {
    if (const auto digits = format::write_file_body({.file = std::string(bytes)})) {
      share_again(format::read_file_body(*digits));
    }
  }
}

}  // namespace rockfall::fuzz
