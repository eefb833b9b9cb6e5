#include "format/range_coder.hpp"

#include <algorithm>
#include <utility>

#include "base/assert.hpp"

namespace rockfall::format {
namespace {

constexpr std::uint64_t radix = base62.size();
constexpr std::size_t spare_digits = 4;
constexpr std::uint64_t least_range = radix * radix * radix * radix;
// A context starts from what all contexts have seen, and trusts that as much as this many bits.
constexpr std::uint64_t prior_weight = 4;

}  // namespace

RangeCoder::RangeCoder() {
  widen();
}

RangeCoder::RangeCoder(std::string_view digits) : reading_(true), unread_(digits) {
  widen();
}

int RangeCoder::code(Model& model, int context, int symbol) {
  ROCKFALL_ASSERT(context >= 0 &&
                  std::cmp_less((context + 1) << model.bits_, model.counts_.size()));
  if (overrun()) {
    return 0;
  }
  int node = 1;  // The bits so far, after a leading 1.
  for (int place = model.bits_ - 1; place >= 0; --place) {
    Model::Count& anywhere = model.counts_[node];
    Model::Count& here = model.counts_[((context + 1) << model.bits_) + node];
    const std::uint64_t prior =
        ((std::uint64_t{certain} * anywhere.zeros) + (certain / 2)) / (anywhere.all + 1);
    const std::uint64_t chance = ((std::uint64_t{certain} * here.zeros) + (prior_weight * prior)) /
                                 (here.all + prior_weight);
    const bool bit = code_bit(std::max<std::uint64_t>(chance, 1), ((symbol >> place) & 1) != 0);
    for (Model::Count* count : {&anywhere, &here}) {
      count->zeros += bit ? 0 : 1;
      ++count->all;
    }
    node = (2 * node) + (bit ? 1 : 0);
  }
  return node - (1 << model.bits_);
}

void RangeCoder::code_numbers(std::initializer_list<std::uint32_t*> numbers) {
  constexpr int place_bits = 8;
  constexpr int number_bytes = 4;
  Model model(place_bits, number_bytes);
  for (std::uint32_t* number : numbers) {
    std::uint32_t coded = 0;
    for (int place = number_bytes - 1; place >= 0; --place) {
      const auto byte = static_cast<std::uint8_t>(*number >> (place * place_bits));
      coded = (coded << place_bits) + code(model, place, byte);
    }
    *number = coded;
  }
}

bool RangeCoder::overrun() const {
  return zeros_read_ > spare_digits;
}

std::string RangeCoder::finish() {
  ROCKFALL_ASSERT(!reading_ && low_.size() >= spare_digits);
  // The range is wide enough to hold a number whose last digits are zeros, which go unwritten.
  add(least_range - 1);
  low_.resize(low_.size() - spare_digits);
  for (char& digit : low_) {
    digit = base62[digit];
  }
  return std::move(low_);
}

bool RangeCoder::code_bit(std::uint64_t chance_of_zero, bool bit) {
  const std::uint64_t split = range_ * chance_of_zero / certain;
  if (reading_) {
    bit = offset_ >= split;
    offset_ -= bit ? split : 0;
  } else if (bit) {
    add(split);
  }
  range_ = bit ? range_ - split : split;
  widen();
  return bit;
}

void RangeCoder::add(std::uint64_t amount) {
  for (auto digit = low_.rbegin(); amount > 0; ++digit) {
    amount += static_cast<std::uint64_t>(*digit);
    *digit = static_cast<char>(amount % radix);
    amount /= radix;
  }
}

void RangeCoder::widen() {
  for (; range_ <= least_range; range_ *= radix) {
    if (!reading_) {
      low_.push_back(0);
    } else if (unread_.empty()) {
      offset_ *= radix;
      ++zeros_read_;
    } else {
      offset_ = (offset_ * radix) + base62.find(unread_.front());
      unread_.remove_prefix(1);
    }
  }
}

}  // namespace rockfall::format
