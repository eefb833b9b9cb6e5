#include "format/omissions.hpp"

#include <algorithm>
#include <utility>

#include "format/encoding.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

// An invisible character may be the very reason why a line was not understood.
std::string quoted_exactly(std::string_view text) {
  constexpr std::size_t enough_bytes = 200;
  return in_quotes(spelled_out(whole_characters(text, enough_bytes)));
}

}  // namespace

void Omissions::add(int line, std::string message) {
  if (admits(line)) {
    const auto place = std::ranges::upper_bound(entries_, line, {}, &Error::line);
    entries_.insert(place, {std::move(message), line});
  }
}

void Omissions::ignore(const Line& line, std::string_view reason) {
  if (admits(line.number)) {
    add(line.number, ("ignored " + quoted_exactly(line.text) + ": ").append(reason));
  }
}

void Omissions::ignore(const Section& section, std::string_view reason) {
  ignore(Line{"[" + section.name + "]", section.line}, reason);
}

void Omissions::ignore_end(const Line& line, std::string_view unread, std::string_view reason) {
  if (unread.size() == without_remark(line.value()).size()) {
    ignore(line, reason);
  } else if (admits(line.number)) {
    add(line.number,
        ("ignored " + quoted_exactly(unread) + " in " + quoted_exactly(line.text) + ": ")
            .append(reason));
  }
}

void Omissions::add_from(const Omissions& other, std::size_t most) {
  const std::size_t taken = std::min(most, other.entries_.size());
  for (std::size_t at = 0; at < taken; ++at) {
    add(other.entries_[at].line, other.entries_[at].message);
  }
  if (taken < other.entries_.size()) {
    count(other.entries_[taken].line, static_cast<int>(other.entries_.size() - taken));
  }
  count(other.first_unlisted_line_, other.unlisted_);
}

std::vector<Error> Omissions::list() const {
  std::vector<Error> all = entries_;
  if (unlisted_ > 0) {
    all.push_back(
        {"this list leaves out " + counted(unlisted_, "more problem") + ", from this line on",
         first_unlisted_line_});
  }
  return all;
}

bool Omissions::admits(int line) {
  const bool has_room = entries_.size() < room_;
  count(line, has_room ? 0 : 1);
  return has_room;
}

void Omissions::count(int first_line, int entries) {
  if (entries > 0) {
    first_unlisted_line_ = unlisted_ > 0 ? std::min(first_unlisted_line_, first_line) : first_line;
    unlisted_ += entries;
  }
}

}  // namespace rockfall::format
