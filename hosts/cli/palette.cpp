#include "cli/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "base/assert.hpp"

namespace rockfall::cli {
namespace {

using art::Colour;

// Colours that differ only in their lowest bits share a bin.
constexpr int bin_side = 4;
constexpr int levels = 256 / bin_side;
constexpr int bins = levels * levels * levels;
constexpr std::int16_t not_known = -1;
constexpr std::array channels{&Colour::red, &Colour::green, &Colour::blue};

int bin_of(Colour colour) {
  int bin = 0;
  for (const auto channel : channels) {
    bin = (bin * levels) + (colour.*channel / bin_side);
  }
  return bin;
}

Colour middle_of(int bin) {
  const auto middle = [](int level) {
    return static_cast<std::uint8_t>((level % levels * bin_side) + (bin_side / 2));
  };
  return {middle(bin / levels / levels), middle(bin / levels), middle(bin), UINT8_MAX};
}

struct Sample {
  Colour colour;
  double weight = 0;
};

// Samples that one colour will stand for.
struct Group {
  std::span<Sample> samples;
  Colour mean{.alpha = UINT8_MAX};
  double error = 0;
  std::uint8_t Colour::* widest = &Colour::red;
};

Group group_of(std::span<Sample> samples) {
  Group group{.samples = samples};
  double widest_spread = -1;
  for (const auto channel : channels) {
    double weight = 0;
    double sum = 0;
    double squares = 0;
    for (const Sample& sample : samples) {
      const double value = sample.colour.*channel;
      weight += sample.weight;
      sum += sample.weight * value;
      squares += sample.weight * value * value;
    }
    group.mean.*channel = static_cast<std::uint8_t>(std::lround(sum / weight));
    if (const double spread = squares - (sum * sum / weight); spread > widest_spread) {
      widest_spread = spread;
      group.widest = channel;
    }
  }
  for (const Sample& sample : samples) {
    group.error += sample.weight * difference(sample.colour, group.mean);
  }
  return group;
}

// Cuts at the mean of the widest channel. The group must hold two colours or more.
std::pair<Group, Group> halves_of(const Group& group) {
  const auto value = [&](const Sample& sample) { return sample.colour.*group.widest; };
  std::ranges::stable_sort(group.samples, {}, value);
  const auto above = std::ranges::upper_bound(group.samples, group.mean.*group.widest, {}, value);
  const auto cut =
      std::clamp<std::size_t>(above - group.samples.begin(), 1, group.samples.size() - 1);
  return {group_of(group.samples.first(cut)), group_of(group.samples.subspan(cut))};
}

}  // namespace

Census::Census() : counts_(bins) {}

void Census::add(const art::Image& image) {
  for (const Colour colour : image.values()) {
    ++counts_[bin_of(colour)];
  }
}

std::vector<Colour> Census::best_colours(int most) const {
  std::vector<Sample> samples;
  for (int bin = 0; bin < bins; ++bin) {
    if (counts_[bin] > 0) {
      // By the root of its count, or acres of dirt would leave no colours for the miner.
      samples.push_back({middle_of(bin), std::sqrt(static_cast<double>(counts_[bin]))});
    }
  }
  if (samples.empty()) {
    return {art::rgb(0x000000)};
  }
  std::vector<Group> groups{group_of(samples)};
  while (std::ssize(groups) < std::min<std::ptrdiff_t>(most, std::ssize(samples))) {
    Group& worst = *std::ranges::max_element(groups, {}, &Group::error);
    const auto [first, second] = halves_of(worst);
    worst = first;
    groups.push_back(second);
  }
  std::vector<Colour> colours(groups.size());
  std::ranges::transform(groups, colours.begin(), &Group::mean);
  return colours;
}

Palette::Palette(std::vector<Colour> colours)
    : colours_(std::move(colours)), known_(bins, not_known) {
  ROCKFALL_ASSERT(!colours_.empty() && colours_.size() - 1 <= UINT8_MAX);
}

std::uint8_t Palette::nearest(Colour colour) {
  const int bin = bin_of(colour);
  if (known_[bin] == not_known) {
    const auto unlike = [middle = middle_of(bin)](Colour each) { return difference(each, middle); };
    const auto best = std::ranges::min_element(colours_, {}, unlike);
    known_[bin] = static_cast<std::int16_t>(best - colours_.begin());
  }
  return static_cast<std::uint8_t>(known_[bin]);
}

}  // namespace rockfall::cli
