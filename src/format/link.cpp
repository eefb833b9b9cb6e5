#include "format/link.hpp"

#include <algorithm>
#include <utility>

#include "cave/limits.hpp"
#include "format/code.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

constexpr std::size_t longest_address = 100;

// Takes off what a sentence adds to the end of a link. A browser may have escaped it, as in %29.
std::string_view without_punctuation(std::string_view address) {
  constexpr std::size_t escape_length = 3;
  while (!address.empty()) {
    const char last = address.back();
    if (address.size() >= escape_length && address[address.size() - escape_length] == '%') {
      address.remove_suffix(escape_length);
    } else if ((last >= 'a' && last <= 'z') || (last >= '0' && last <= '9')) {
      break;
    } else {
      address.remove_suffix(1);
    }
  }
  return address;
}

std::optional<std::string> address_at(std::string_view text) {
  text = text.substr(0, longest_address);
  // Punctuation in the middle stays, so that "dash/1,000" is refused rather than read as cave 1.
  std::string word = in_lower_case(take_word(text));
  word.resize(std::min({word.size(), word.find("%20"), word.find_first_of("\r\n[])\"'<>?")}));
  const std::string_view address = without_punctuation(word);
  const std::string_view place = address.substr(0, address.find('/'));
  const bool known =
      mode_named(place) ? place != address : is_among(place, "campaign daily editor");
  return known ? std::optional(std::string(address)) : std::nullopt;
}

}  // namespace

std::optional<std::string> address_in(std::string_view text) {
  if (text.size() > limits::link_bytes || (has_code(text) && body_in(text))) {
    return std::nullopt;
  }
  // A hashtag such as #daily may stand before the link, so an address with a slash is preferred.
  std::optional<std::string> found = address_at(text);
  for (auto at = text.find('#'); at != std::string_view::npos; at = text.find('#', at + 1)) {
    std::optional<std::string> next = address_at(text.substr(at + 1));
    if (next && (!found || found->find('/') == std::string::npos)) {
      found = std::move(next);
    }
  }
  return found;
}

Result<CaveId> read_cave_link(std::string_view fragment) {
  const std::size_t slash = fragment.find('/');
  const auto mode = mode_named(fragment.substr(0, slash));
  if (!mode || slash == std::string_view::npos) {
    return Error{"The link ends in " + in_quotes(fragment) +
                 ", but should end like #campaign/5, #dash/5, #rockfall/5, #puzzle/5 or #daily."};
  }
  const std::string_view digits = fragment.substr(slash + 1);
  const auto number = read_integer(digits);
  if (!number || *number < 1 || *number > limits::cave_number) {
    return Error{"The link asks for cave " + in_quotes(digits) +
                 ", but caves are numbered from 1 to " + std::to_string(limits::cave_number) + "."};
  }
  return CaveId{*mode, static_cast<CaveNumber>(*number)};
}

}  // namespace rockfall::format
