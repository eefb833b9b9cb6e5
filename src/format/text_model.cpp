#include "format/text_model.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/hash.hpp"

namespace rockfall::format {
namespace {

// The model learns this before every file, which makes the usual lines cheap from the start.
constexpr std::string_view primer = R"([BDCFF]
Version=0.5
[mapcodes]
Length=1
[/mapcodes]
[game]
Name=New set
Author=
Description=
Levels=1
[cave]
Name=New cave
Author=
Story=Collect the diamonds, and find your way to the exit before a boulder falls on you.
Rules=dash
Rules=rockfall
Size=40 22 0 0 39 21
Colors=#
DiamondValue=10 20
DiamondsRequired=10
CaveTime=150
FrameTime=160
GoalDiamonds=20
GoalTime=30
[map]
[/map]
[replay]
Level=1
RandomSeed=0
RecordedWith=Rockfall solver
Movements=.11 r .11 d .11 l .11 u
[/replay]
[replay]
RecordedWith=Rockfall editor
Score=100
Success=true
Movements=r2 d3 l4 u5
[/replay]
[/cave]
[cave]
[/cave]
[/game]
[/BDCFF]
)";

class TextModel {
 public:
  // Returns the byte that was written or read. With no coder, it only learns the byte.
  char code(RangeCoder* coder, char byte) {
    const Starts starts = context_starts();
    unsigned node = 1;  // The bits so far, after a leading 1.
    for (unsigned mask = byte_values / 2; mask > 0; mask /= 2) {
      bool bit = (static_cast<std::uint8_t>(byte) & mask) != 0;
      if (coder != nullptr) {
        bit = coder->code_bit(chance_of_zero(starts, node), bit);
      }
      for (const std::size_t start : starts) {
        counts_[start + node].add(bit);
      }
      node = (2 * node) + (bit ? 1 : 0);
    }
    append(static_cast<char>(node - byte_values));
    return seen_.back();
  }

 private:
  static constexpr unsigned byte_values = 256;
  static constexpr std::size_t start_count = 1'048'573;  // A prime.
  // How many earlier bytes each context has.
  static constexpr std::array<std::size_t, 5> context_sizes{0, 1, 2, 3, 5};

  // Where each context's counts begin. Contexts that collide share them, which bounds the memory.
  using Starts = std::array<std::size_t, context_sizes.size()>;

  struct Count {
    std::uint8_t zeros = 0;
    std::uint8_t all = 0;

    void add(bool bit) {
      if (!bit) {
        ++zeros;
      }
      if (++all == UINT8_MAX) {
        zeros /= 2;
        all /= 2;
      }
    }
  };

  // A cell is told best by its neighbours, and anything else by the bytes just before it.
  [[nodiscard]] Starts context_starts() const {
    using Distances = std::array<std::size_t, context_sizes.back()>;
    const std::size_t above = last_line_length_;
    const Distances distances =
        in_map_ ? Distances{above, 1, above + 1, 2, above - 1} : Distances{1, 2, 3, 4, 5};
    Hash hash;
    hash.add_byte(in_map_ ? 1 : 0);
    Starts starts{};
    std::size_t taken = 0;
    for (std::size_t context = 0; context < starts.size(); ++context) {
      for (; taken < context_sizes[context]; ++taken) {
        hash.add_byte(byte_back(distances[taken]));
      }
      starts[context] = static_cast<std::size_t>(hash.value() % start_count);
    }
    return starts;
  }

  // Each context corrects the chance that the smaller ones gave, the more as it has seen more.
  [[nodiscard]] std::uint32_t chance_of_zero(const Starts& starts, unsigned node) const {
    constexpr std::uint32_t weight = 2;
    std::uint32_t chance = RangeCoder::certain / 2;
    for (const std::size_t start : starts) {
      const Count count = counts_[start + node];
      chance = ((RangeCoder::certain * count.zeros) + (weight * chance)) / (count.all + weight);
    }
    return std::max<std::uint32_t>(chance, 1);
  }

  [[nodiscard]] std::uint8_t byte_back(std::size_t distance) const {
    const bool exists = distance > 0 && distance <= seen_.size();
    return exists ? static_cast<std::uint8_t>(seen_[seen_.size() - distance]) : 0;
  }

  void append(char byte) {
    seen_ += byte;
    if (byte != '\n') {
      return;
    }
    const std::string_view line = std::string_view(seen_).substr(line_start_);
    if (line.starts_with('[')) {
      in_map_ = line == "[map]\n";
    }
    last_line_length_ = line.size();
    line_start_ = seen_.size();
  }

  std::vector<Count> counts_{start_count + byte_values};
  std::string seen_;
  std::size_t line_start_ = 0;
  std::size_t last_line_length_ = 0;  // With its line feed.
  bool in_map_ = false;
};

}  // namespace

void code_file_text(RangeCoder& coder, std::string& text) {
  TextModel model;
  for (const char byte : primer) {
    model.code(nullptr, byte);
  }
  for (std::size_t at = 0; at < text.size() && !coder.overrun(); ++at) {
    text[at] = model.code(&coder, text[at]);
  }
}

}  // namespace rockfall::format
