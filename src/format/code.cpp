#include "format/code.hpp"

#include <algorithm>
#include <utility>

#include "base/hash.hpp"
#include "cave/limits.hpp"
#include "format/any_cave.hpp"
#include "format/cave_keys.hpp"
#include "format/code_body.hpp"
#include "format/moves.hpp"
#include "format/range_coder.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

constexpr std::string_view mark = "RFcave";
constexpr char run_version = '1';
constexpr char file_version = '2';
constexpr std::size_t length_digits = 3;
constexpr std::size_t checksum_digits = 5;
constexpr std::size_t length_at = mark.size() + 1;
constexpr std::size_t checksum_at = length_at + length_digits;
constexpr std::size_t body_at = checksum_at + checksum_digits;
// This is less than the limit on a link, to leave room for the page's address and for line breaks.
constexpr std::size_t longest_code = 60'000;
// Some chat programs end a link at its 301st letter or digit in a row.
constexpr std::size_t longest_run = 250;

// The last `count` digits of the number.
std::string in_base62(std::uint64_t number, std::size_t count) {
  std::string digits(count, '0');
  for (; count > 0; number /= base62.size()) {
    digits[--count] = base62[number % base62.size()];
  }
  return digits;
}

// That of a later version covers its digit, so that no code can pass for one of another version.
std::string checksum_digits_of(char version, std::string_view body) {
  Hash hash;
  if (version != run_version) {
    hash.add_byte(static_cast<std::uint8_t>(version));
  }
  hash.add_text(body);
  return in_base62(hash.value(), checksum_digits);
}

// A browser writes a space that was added to a link as %20.
bool starts_with_escape(std::string_view text) {
  return text.size() > 2 && text.front() == '%' &&
         text.substr(1, 2).find_first_not_of("0123456789ABCDEFabcdef") == std::string_view::npos;
}

// Keeps only the letters and digits. That also undoes line breaks, quoting and UTF-16.
std::string digits_in(std::string_view text) {
  std::string digits;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (starts_with_escape(text.substr(at))) {
      at += 2;
    } else if (base62.find(text[at]) != std::string_view::npos) {
      digits += text[at];
    }
  }
  return digits;
}

std::string link_limit() {
  return with_commas(limits::link_bytes / limits::kilobyte) + " KB";
}

Error cut_short(const std::string& detail) {
  return {"the link was cut short" + detail + "; ask for it again, or for a file"};
}

// The body of the code that the text starts with, if that code is whole and unchanged.
Result<std::string> body_of(std::string_view code) {
  if (code.size() > mark.size() && code[mark.size()] > file_version) {
    return Error{"the link is from a newer version of Rockfall; open it with the latest"};
  }
  if (code.size() < body_at) {
    return cut_short("");
  }
  std::size_t length = 0;
  for (const char digit : code.substr(length_at, length_digits)) {
    length = (length * base62.size()) + base62.find(digit);
  }
  const std::string_view body = code.substr(body_at, length);
  if (body.size() < length) {
    return cut_short(": only " + std::to_string(code.size()) + " of its code's " +
                     std::to_string(body_at + length) + " characters came");
  }
  if (code[mark.size()] < run_version ||
      code.substr(checksum_at, checksum_digits) != checksum_digits_of(code[mark.size()], body)) {
    return Error{"the link was changed or cut short on its way; ask for it again, or for a file"};
  }
  return std::string(body);
}

// The words round a code may spell the mark too. This takes the first mark whose checksum is right.
// Failing that, it takes the first that a version follows, for the sake of the error message.
std::string_view likeliest_code(std::string_view digits) {
  constexpr int most_marks = 16;  // Each may cost a checksum of the whole text.
  const auto has_version = [](std::string_view code) {
    return code.size() > mark.size() && code[mark.size()] <= '9';
  };
  std::string_view likeliest;
  std::size_t start = digits.find(mark);
  for (int marks = 0; marks < most_marks && start != std::string_view::npos; ++marks) {
    const std::string_view code = digits.substr(start);
    if (body_of(code)) {
      return code;
    }
    if (!has_version(likeliest)) {
      likeliest = code;
    }
    start = digits.find(mark, start + 1);
  }
  return likeliest;
}

// The digits from the mark on, or what is left of a link that was cut inside its mark. It is empty
// if the text has neither.
std::string code_in(std::string_view text) {
  const std::string digits = digits_in(text);
  if (const std::string_view code = likeliest_code(digits); !code.empty()) {
    return std::string(code);
  }
  const std::string stump = digits_in(text.substr(text.rfind('#') + 1));
  return mark.starts_with(stump) ? stump : "";
}

// As `code_in`, but with an error if there is no code.
Result<std::string> find_code(std::string_view text) {
  if (text.size() > limits::link_bytes) {
    return Error{"the link is longer than the limit of " + link_limit()};
  }
  std::string code = code_in(text);
  if (code.empty()) {
    return Error{"found no code; a code starts with " + std::string(mark)};
  }
  return code;
}

}  // namespace

Result<std::string> write_code(const Shared& shared) {
  const char version = shared.file.empty() ? run_version : file_version;
  Result<std::string> body = version == file_version ? write_file_body(shared) : write_body(shared);
  if (!body) {
    return body;
  }
  if (body_at + body->size() > longest_code) {
    return Error{"it would not fit in a link, whose limit is " + link_limit()};
  }
  const std::string digits = std::string(mark) + version + in_base62(body->size(), length_digits) +
                             checksum_digits_of(version, *body) + *body;
  std::string code;
  for (std::size_t at = 0; at < digits.size(); at += longest_run) {
    code.append(at > 0 ? "-" : "").append(digits, at, longest_run);
  }
  return code;
}

bool has_code(std::string_view text) {
  text = text.substr(0, limits::link_bytes);
  std::string letters(text);
  std::erase(letters, '\0');
  return !has_tag(letters, "[cave]") && !has_tag(letters, "[BDCFF]") && !code_in(text).empty();
}

Result<Shared> read_code(std::string_view text) {
  const Result<std::string> code = find_code(text);
  const Result<std::string> body = code ? body_of(*code) : code;
  if (!body) {
    return body.error();
  }
  return (*code)[mark.size()] == file_version ? read_file_body(*body) : read_body(*body);
}

Result<std::string> body_in(std::string_view text) {
  const Result<std::string> code = find_code(text);
  return code ? body_of(*code) : code;
}

std::string as_cave_file(const Shared& shared) {
  if (!shared.file.empty()) {
    return shared.file;
  }
  if (shared.moves.empty()) {
    return file_of(shared.cave, std::nullopt);
  }
  Section replay = blank_replay(shared.cave);
  replay.add(keys::moves, write_moves(shared.moves));
  return file_of(shared.cave, std::move(replay));
}

}  // namespace rockfall::format
